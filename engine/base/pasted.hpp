#pragma once

#include <string>
#include <string_view>

// Undoes what chats, mail, word processors and Turkish keyboards do to names and notation.

namespace mangala {

/// Without the unseen marks that chats and word processors add, and with ordinary spaces.
std::string without_unseen_marks(std::string_view utf8);

/// A name of the file format as the format spells it: ` PAİRİNG` and `paırıng` are `pairing`.
std::string as_keyword(std::string_view utf8);

/// A position, moves or a game with plain spaces, hyphens and letters. The quotation marks, code
/// fence or full stop round it become spaces, so every visible character keeps its column.
std::string as_notation(std::string_view utf8);

/// Overwrites a Markdown code fence round the whole text with spaces.
void blank_code_fence(std::string& text);

/// The bytes of the no-break, typographic or invisible space that starts the text; 0 if none does.
std::size_t odd_space_length(std::string_view utf8);

}  // namespace mangala
