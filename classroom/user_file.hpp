#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "i18n/message.hpp"

namespace mangala {

/// An xls workbook, a doc, or an xlsx with a password.
bool starts_as_old_office_file(std::string_view bytes);

/// For a zip, an office document, a PDF or a picture: what to do instead. Empty for text.
Message objection_to_binary(std::string_view bytes);

/// True of text that is not UTF-8, which only its owner can name the encoding of.
bool needs_encoding(std::string_view bytes);

/// Enough of a text to see its kind and its punctuation, with no need to know its encoding.
std::string ascii_part(std::string bytes);

/// Turns a file that `needs_encoding` into UTF-8, or throws Error.
using Decoder = std::function<std::string(std::string_view bytes)>;

/// With no name there is no decoder, and readers refuse what is not UTF-8.
Decoder decoder_for(const std::string& encoding);

/// Any other file stays as it is, since a class list from Excel comes with results in UTF-8.
std::string in_utf8(std::string bytes, const Decoder& decoder);

}  // namespace mangala
