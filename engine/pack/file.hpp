#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pack/model.hpp"
#include "pack/problem.hpp"

namespace mangala {

struct PackFile {
  /// Present whenever the file is a pack of a known version, even with duplicate keys.
  std::optional<Pack> pack;
  /// The errors that forbid opening the file, since saving it again would lose something.
  Problems refusals;
};

PackFile parse_pack(std::string_view bytes);

/// All or nothing: throws Error with the first refusal. A draft with errors loads.
Pack load_pack(std::string_view bytes);

std::size_t count_steps(const Pack& pack);

/// Empty unless the pack has more bytes of pictures than the format allows.
Message objection_to_pictures(const Pack& pack);

/// The model has no place for comments, so a save drops them. Throws Error.
bool has_comments(std::string_view bytes);

std::string save_pack(const Pack& pack);
/// On one line, for where nobody reads it and room is short.
std::string save_pack_compactly(const Pack& pack);

/// A preset's name, or the JSON of a `rules` value. Throws Error unless it is usable and valid.
RulesSpec parse_rules(std::string_view text);

// The problems that reading an item's own JSON would report: unknown keys, unusable values and
// limits. Paths start from the item, and the lessons or steps inside it are left out.
Problems form_problems(const Step& step);
Problems form_problems(const Lesson& lesson);
Problems form_problems(const Pack& pack);

/// The problem's message, after its path if it has one.
Message located(const Problem& problem);

}  // namespace mangala
