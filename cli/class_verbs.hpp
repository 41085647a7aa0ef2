#pragma once

#include "cli/verbs.hpp"

namespace mangala::cli {

Verb class_import_verb();
Verb class_add_verb();
Verb class_settle_verb();
Verb class_show_verb();
Verb class_follow_up_verb();
Verb class_recap_verb();
Verb class_ladder_verb();
Verb class_game_verb();
Verb class_remove_verb();
Verb class_backup_verb();
Verb class_restore_verb();

}  // namespace mangala::cli
