#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "base/stable_hash.hpp"
#include "learner/library.hpp"
#include "learner/standings.hpp"
#include "pack/file.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "platform/folder_storage.hpp"
#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

std::filesystem::path released(const std::string& name) {
  return source_file("tests/data/released") / name;
}

void fill_from_browser(Storage& storage) {
  const nlohmann::json items = nlohmann::json::parse(read_file(released("browser-storage.json")));
  for (const auto& item : items.items()) {
    storage.write(item.key().substr(item.key().find('/') + 1), item.value().get<std::string>());
  }
}

/// A run of version 1 in which this learner has played the example pack.
void add_run(Storage& storage, const std::string& name, const std::string& run) {
  nlohmann::json file = nlohmann::json::parse(read_file(source_file("tests/data/progress-1.json")));
  file["profile"] = name;
  storage.write("progress/" + stable_hash(name) + "-" + run + ".a.json", file.dump());
}

}  // namespace

TEST_CASE("the released player's folder opens whole, and gives the same grades again") {
  const TemporaryFolder folder;
  std::filesystem::copy(released("user-data"), folder.path(),
                        std::filesystem::copy_options::recursive);
  FolderStorage disk([&] { return folder.path(); });
  for (int run = 0; run < 2; ++run) {
    Driver player({}, &disk);
    player.choose("Ayşe Işık (123)");
    CHECK(player.text("pack.hafta-1.progress") == "4 of 4 steps");
    player.tap("pack.hafta-1");
    const Shared<Pack> pack = load_pack_file(released("pack.json"));
    CHECK(reported(pack, player.hand_in()) == reported(pack, read_file(released("result.json"))));
    CHECK(player.app().context().workbook().log().size() == 7);
    player.tap("lesson.odev");
    CHECK(contains(player.text("text"), "2*3 ve _boş_"));
    player.tap("steps");
    player.tap("step.4");
    player.tap("hole.S5");
    player.tap("back");
    CHECK(lesson_standings(player.app().context().progress(), pack, 0).right == 2);
    for (const std::string& file :
         run == 0 ? disk.list(learners_folder) : std::vector<std::string>()) {
      disk.remove(file);
    }
  }
}

TEST_CASE("a pack that the released player stored opens in whichever encoding it came") {
  const auto pack_saying = [](const std::string& text) {
    return pack_with_steps(R"({"id": "s", "type": "explain", "text": ")" + text + "\"}");
  };
  const std::string utf8 = pack_saying("Işık “ğ”");
  std::string big_endian = as_utf16("\uFEFF" + utf8);
  for (std::size_t at = 0; at < big_endian.size(); at += 2) {
    std::swap(big_endian[at], big_endian[at + 1]);
  }
  const TemporaryFolder folder;
  FolderStorage disk([&] { return folder.path(); });
  for (const std::string& bytes :
       {pack_saying("I\xFE\xFDk \x93\xF0\x94") + "// \x81", as_utf16("\uFEFF" + utf8),
        as_utf16(utf8), big_endian, big_endian.substr(2), utf8 + "// \xFE"}) {
    disk.write("packs/stored.json", bytes);
    const Library library(disk, {});
    REQUIRE(library.packs().size() == 1);
    CHECK(*library.packs().front() == load_pack(utf8));
  }
}

TEST_CASE("a released page's storage opens whole: a name, a test, games and settings") {
  MemoryStorage disk;
  fill_from_browser(disk);
  const Shared<Pack> pack = load_pack_file(released("test-pack.json"));
  for (const Pack& opened : {pupils_copy(*pack), *pack, pupils_copy(*pack)}) {
    Driver player({opened}, &disk);
    player.choose("Can Su (12)");
    CHECK(player.app().context().settings().text_size == TextSize::Large);
    CHECK(player.text("pack.sinav-1.progress") == "6 of 6 steps");
    player.tap("pack.sinav-1");
    CHECK(reported(pack, player.hand_in()) ==
          reported(pack, read_file(released("test-result.json"))));
    player.tap("back");
    player.tap("play");
    CHECK(player.text("record").starts_with("So far: 0 won, 0 drawn, 1 lost."));
    player.tap("resume");
    CHECK(player.stones("S-store") == 1);
    CHECK(player.shows("clock.south"));
  }
}

TEST_CASE("an older page that shares the storage keeps its files, and its new work is taken in") {
  MemoryStorage disk;
  fill_from_browser(disk);
  const std::vector<std::string> runs = disk.list("progress");
  Driver player(quizzes(), &disk);
  player.choose("Can Su (12)");
  player.tap("settings");
  player.tap("sound.0");
  CHECK(disk.list("progress") == runs);
  CHECK(contains(disk.read("player.json").value(), R"("profile": "Can")"));

  add_run(disk, "can", "2");
  add_run(disk, "Ays\u0327e", "3");
  add_run(disk, "", "4");
  const Profiles profiles = load_profiles(disk);
  REQUIRE(profiles.named.size() == 2);
  CHECK(profiles.named[0].pupil.name == "Ayşe");
  CHECK(profiles.named[1].old_runs.size() == 2);
  CHECK(profiles.guest.old_runs.size() == 1);
}

TEST_CASE("a released run is read from its twin, and named if both are damaged") {
  MemoryStorage disk;
  fill_from_browser(disk);
  const std::vector<std::string> twins = disk.list("progress");
  disk.write(twins[0], "{");
  Driver player({load_pack_file(released("test-pack.json"))}, &disk);
  player.choose("Can Su (12)");
  CHECK(player.text("pack.sinav-1.progress") == "6 of 6 steps");
  disk.write(twins[1], "{");
  Driver later({}, &disk);
  later.choose("Can Su (12)");
  CHECK(contains(later.text("notice"), twins[0]));
}

}  // namespace mangala::test
