#include <cstdio>
#include <cstdlib>

#include "i18n/language.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {

void require(bool holds, const char* claim) {
  if (!holds) {
    std::fprintf(stderr, "It is not true that %s.\n", claim);
    std::abort();
  }
}

void speak(const Message& message) {
  for (const Language language : all_languages) {
    require(!message.in(language).starts_with(missing_translation_mark), "messages are translated");
  }
}

}  // namespace mangala::fuzz
