#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <span>

#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosen_target = nullptr;

/// libFuzzer leaves alone the arguments that start with two hyphens.
Target target_named_in(std::span<char*> arguments) {
  const std::map<std::string_view, Target> targets{
      {"--pack", try_pack},           {"--position", try_position},
      {"--game", try_game},           {"--progress", try_progress},
      {"--result", try_result},       {"--table", try_table},
      {"--list", try_list},           {"--message", try_message},
      {"--room", try_room},           {"--device", try_device},
      {"--gradebook", try_gradebook}, {"--tournament", try_tournament},
      {"--picture", try_picture}};
  for (const char* const argument : arguments) {
    if (const auto found = targets.find(argument); found != targets.end()) {
      return found->second;
    }
  }
  std::fputs("Name a target, such as --pack.\n", stderr);
  std::exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  chosen_target = target_named_in({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}

}  // namespace mangala::fuzz
