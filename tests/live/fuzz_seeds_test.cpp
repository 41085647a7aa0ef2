#include "base/letters.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "live/protocol.hpp"
#include "platform/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

namespace {

std::string with_damage(std::string text, int times, Random& random) {
  for (; times > 0; --times) {
    const int at = random.between(0, static_cast<int>(text.size()) - 1);
    const char other =
        random.coin() ? random.pick(text) : static_cast<char>(random.between(0, 255));
    text[static_cast<std::size_t>(at)] = other;
  }
  return text;
}

std::string lines_starting(std::string_view start, const std::string& file) {
  const std::string text = read_file(source_file(file));
  std::string lines;
  for (const std::string_view line : split_at(text, "\n")) {
    lines += line.starts_with(start) ? std::string(line) + "\n" : "";
  }
  return lines;
}

}  // namespace

TEST_CASE("the fuzzer's claims hold of a damaged tournament, gradebook, picture and device") {
  const std::string cup = read_file(source_file("tests/data/tournament-1.json"));
  CHECK(tournament::parse_tournament(cup).events().size() == 9);
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    fuzz::try_tournament(with_damage(cup, round % 2, random));
    fuzz::try_device(with_damage(lines_starting("3", "tests/data/live-script.txt"), round, random));
    fuzz::try_picture(
        with_damage(read_file(source_file("tests/data/pictures/flag.jpg")), round, random));
  }
  for (int round = 0; round < 3; ++round) {
    fuzz::try_gradebook(
        with_damage(lines_starting("INSERT", "tests/data/gradebook-1.sql"), round, random));
  }
}

TEST_CASE("the fuzzer's seeds are messages, and its claims hold when they are damaged") {
  const std::string script = read_file(source_file("tests/data/live-script.txt"));
  Random random(1);
  for (const std::string_view line : split_at(script, "\n")) {
    std::string message(line.substr(1));
    if (const std::size_t at = message.find(R"("$match")"); at != std::string::npos) {
      message.replace(at, std::string_view(R"("$match")").size(), "7");
    }
    if (!message.empty()) {
      CHECK(live::read_request(message).has_value() != live::read_reply(message).has_value());
      for (int round = 0; round < 200; ++round) {
        fuzz::try_message(with_damage(message, round % 3, random));
      }
    }
  }
  for (int round = 0; round < 10; ++round) {
    fuzz::try_room(with_damage(script, round, random));
  }
}

}  // namespace mangala::test
