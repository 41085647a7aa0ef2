#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/command.hpp"
#include "scene/step_view.hpp"

// What a learner types in the `learn` dialogue.

namespace mangala::cli {

/// In lower case and without Turkish accents, so that `ÇIK`, `çık` and `cik` are one word.
std::vector<std::string> typed_words(const std::string& line);

/// True if the typed word is one of the key's alternatives (`hint|h`), in either language.
bool is_word(const std::string& typed, const char* key);

/// Empty if the word is no command, hole or number of an answer.
std::optional<Command> typed_command(const std::string& typed, const StepView& view);

}  // namespace mangala::cli
