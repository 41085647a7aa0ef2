#include "base/letters.hpp"
#include "live/protocol.hpp"
#include "platform/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("the fuzzer's seeds are messages, and its claims hold when they are damaged") {
  const std::string script = read_file(source_file("tests/data/live-script.txt"));
  Random random(1);
  const auto damaged = [&](std::string text, int times) {
    for (; times > 0; --times) {
      const int at = random.between(0, static_cast<int>(text.size()) - 1);
      text[static_cast<std::size_t>(at)] =
          random.coin() ? random.pick(script) : static_cast<char>(random.between(0, 255));
    }
    return text;
  };
  for (const std::string_view line : split_at(script, "\n")) {
    std::string message(line.substr(1));
    if (const std::size_t at = message.find(R"("$match")"); at != std::string::npos) {
      message.replace(at, std::string_view(R"("$match")").size(), "7");
    }
    if (!message.empty()) {
      CHECK(live::read_request(message).has_value() != live::read_reply(message).has_value());
      for (int round = 0; round < 200; ++round) {
        fuzz::try_message(damaged(message, round % 3));
      }
    }
  }
  for (int round = 0; round < 10; ++round) {
    fuzz::try_room(damaged(script, round));
  }
}

}  // namespace mangala::test
