#include "cli/class_verbs.hpp"

namespace mangala::cli {

Verb class_verb() {
  return {
      .name = "class",
      .options = {"book"},
      .verbs = {class_import_verb(), class_add_verb(), class_settle_verb(), class_show_verb(),
                class_follow_up_verb(), class_recap_verb(), class_ladder_verb(), class_game_verb(),
                class_remove_verb(), class_backup_verb(), class_restore_verb()}};
}

}  // namespace mangala::cli
