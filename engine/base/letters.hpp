#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// A byte that is not UTF-8 becomes U+FFFD.
std::vector<std::string> characters_of(std::string_view utf8);

/// The parts of the text between any of the separators, without the empty ones.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separators);

bool is_ascii_digit(char letter);
bool is_all_digits(std::string_view text);
/// Takes one of `characters_of`.
bool is_control_character(std::string_view character);

/// With no control characters, and single spaces between its words.
std::string on_one_line(std::string_view utf8);

/// NFC: joins each accent that was stored as a separate mark, as macOS does, to its letter.
std::string with_joined_accents(std::string_view utf8);

/// I becomes ı and İ becomes i. Accents typed as separate marks join their letters.
std::string turkish_lower(std::string_view utf8);

/// Lower case as typed on an English keyboard: Işık and ISIK both become isik.
std::string plain_lower(std::string_view utf8);

/// The text's letters and digits with hyphens between its words, which any file system takes.
std::string safe_file_stem(std::string_view utf8);

}  // namespace mangala
