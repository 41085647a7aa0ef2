#include "classroom/result_files.hpp"
#include "learner/result_code.hpp"
#include "platform/files.hpp"
#include "tests/classroom/made_zip.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::string zipped_result() {
  return read_file(source_file("tests/data/result-2.json"));
}

/// Where each result came from, and then the remarks, a line each.
std::string found_in_zip(const std::string& bytes, const Decoder& decoder = {}) {
  const TemporaryFolder folder;
  write_file_atomically(folder.path() / "a.zip", bytes);
  Inbox inbox;
  add_result_files(inbox, folder.path(), decoder);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
  std::string lines;
  for (const Received& received : inbox.received) {
    CHECK(received.submission.pupil == read_result_file(zipped_result()).pupil);
    lines += english(received.source) + "\n";
  }
  for (const Remark& remark : inbox.remarks) {
    CHECK(is_translated(remark.text));
    lines += "! " + english(remark.sentence()) + "\n";
  }
  return lines;
}

}  // namespace

TEST_CASE("a learning platform's download gives its files, pages and inner zips") {
  const std::string code = write_result_code(read_result_file(zipped_result()));
  const std::string page = "<html>\n<p>Ödevim:&nbsp;<b>" + code.substr(0, 30) + "</b><wbr>" +
                           code.substr(30, 20) + "&nbsp;<br />" + code.substr(50) + "</p><p>OK</p>";
  CHECK(found_in_zip(zip_of({{"Ödev/", ""},
                             {"Ödev/b/onlinetext.html", page},
                             {"Ödev/a/sonuç.json", zipped_result()},
                             {"Ödev\\c\\inner.zip", zip_of({{"../Ay\x87"
                                                             "a.json",
                                                             zipped_result()}})},
                             {"__MACOSX/Ödev/._a", "x"},
                             {"Ödev/.DS_Store", "x"}})) ==
        "a.zip/Ödev/a/sonuç.json\na.zip/Ödev/b/onlinetext.html, line 2\n"
        "a.zip/Ödev/c/inner.zip/../Ayça.json\n");
}

TEST_CASE("an exported chat gives its codes, and one remark for all its pictures") {
  const std::string chat =
      "[10:31] Ay\xFE: " + write_result_code(read_result_file(zipped_result()));
  const std::string zip = zip_of(
      {{"_chat.txt", chat}, {"IMG-1.JPG", "x", 900'000'000}, {"PTT-2.opus", "x", 900'000'000}});
  CHECK(found_in_zip(zip, decoder_for("windows-1254"))
            .starts_with("a.zip/_chat.txt, line 1\n! a.zip: 2 pictures or recordings were passed"));
  CHECK(contains(found_in_zip(zip), "! a.zip/_chat.txt: The file is not UTF-8"));
}

TEST_CASE("what cannot be read of a zip is named, and spoils nothing else") {
  const Zipped good{"good.json", zipped_result()};
  std::string flipped = zip_of({{"bad.json", "[ flipped ]"}, good});
  flipped[flipped.find("flipped")] = 'F';
  const std::string locked = read_file(source_file("tests/data/locked.zip"));
  const std::string document = zip_of({{"[Content_Types].xml", ""}, {"word/document.xml", ""}});
  const std::string deep = zip_of({{"3.zip", zip_of({{"4.zip", zip_of({good})}})}});
  for (const auto& [zip, remark] : std::vector<std::pair<std::string, std::string>>{
           {flipped, "bad.json: It is damaged"},
           {zip_of({good, {"lies.json", zipped_result(), 10}}), "lies.json: It is damaged"},
           {zip_of({good, {"locked.zip", locked}}), "locked.zip: It has a password"},
           {zip_of({good, {"ödev.docx", document}}), "ödev.docx: This is an office document"},
           {zip_of({good, {"none.zip", zip_of({})}}), "none.zip: This zip is empty"},
           {zip_of({good, {"2.zip", deep}}), "2.zip/3.zip/4.zip: It has zips within zips"},
           {zip_of({good, {"2.zip", zip_of({{"big", "", 200'000'000}})}}), "2.zip: Unpacked"}}) {
    const std::string found = found_in_zip(zip);
    CHECK_MESSAGE(found.starts_with("a.zip/good.json\n! a.zip/" + remark), found);
  }
}

TEST_CASE("a zip that is past a limit or cut short is refused whole") {
  const Zipped good{"good.json", zipped_result()};
  CHECK(found_in_zip(zip_of({good, {"a", "", 60'000'000}, {"b", "", 60'000'000}})) ==
        "! a.zip: Unpacked, it is larger than the limit of 100 MB, and was not read.\n");
  std::vector<Zipped> many;
  for (std::size_t count = 0; count <= zip_limits::files; ++count) {
    many.push_back({std::to_string(count)});
  }
  CHECK(found_in_zip(zip_of(many)).starts_with("! a.zip: It holds more than the limit of 10000"));
  CHECK(found_in_zip(zip_of({good}).substr(0, 200)).starts_with("! a.zip: It is damaged or cut"));
}

}  // namespace mangala::test
