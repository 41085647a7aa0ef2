#pragma once

#include <vector>

#include "i18n/message.hpp"
#include "pack/model.hpp"

namespace mangala::view {

/// The language of the lesson's plain strings, which name none. It is `usual` unless they show
/// the telltales of another.
Language language_of_plain_text(const Lesson& lesson, Language usual);

/// The message as it is shown in `language`, ready for a voice: in passages, each with the bare
/// code of the language that it is really in.
std::vector<Text::Version> spoken(const Message& message, Language language,
                                  Language of_plain_text);

}  // namespace mangala::view
