#pragma once

#include "editor/export/exercise.hpp"

// A screen shows the engine's question apart from the author's words, so authors often write it out
// again. On paper the two stand one under the other.
namespace mangala::exports {

/// Whether they differ only in case, accents, punctuation and emphasis.
bool say_the_same(const Message& one, const Message& other, Language language);

/// A question without the parts, and the engine's sentences, that repeat another part in this
/// language.
Entry said_once(Entry entry, Language language);

}  // namespace mangala::exports
