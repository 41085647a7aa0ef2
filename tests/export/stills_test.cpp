#include "editor/export/still_boards.hpp"
#include "editor/export/web_stills.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("a still board refers to its heaps, which are written once for the page") {
  exports::StillBoards boards(Language::English);
  const Position start = position("start", "togyzqumalaq");
  const std::string first = boards.svg_of({start});
  const std::string shared = boards.shared_parts();
  CHECK(first.size() < 700);
  CHECK(contains(shared, ">9</text>"));
  CHECK(boards.svg_of({start, Side::North}) != first);
  CHECK(boards.shared_parts() == shared);
  boards.svg_of({play(preset("togyzqumalaq"), start, Pit{1}).after});
  CHECK(contains(boards.shared_parts(), ">10</text>"));
}

TEST_CASE("every course leaves the runtime 1,320 kB of its page") {
  for (const std::filesystem::path& file : json_files_in(source_file("lessons"))) {
    CAPTURE(file.filename().string());
    const exports::Selection all = exports::select_lessons(load_pack_file(file), {}, {});
    CHECK(exports::web_stills(all, Language::Turkish, {}).size() +
              save_pack_compactly(all.pack).size() <
          180'000);
  }
}

}  // namespace mangala::test
