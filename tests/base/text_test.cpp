#include <nlohmann/json.hpp>
#include <set>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "i18n/catalog.hpp"
#include "i18n/embedded.hpp"
#include "i18n/language.hpp"
#include "pack/text_file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// Every stretch of the text that lies between the two markers.
std::vector<std::string> stretches(const std::string& text, const std::string& open,
                                   const std::string& close) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
    const std::size_t start = at + open.size();
    found.push_back(text.substr(start, text.find(close, start) - start));
  }
  return found;
}

std::set<std::string> argument_names(const std::string& translation) {
  std::set<std::string> names;
  for (const std::string& placeholder : stretches(translation, "{", "}")) {
    names.insert(placeholder.substr(0, placeholder.find_first_of(":|")));
  }
  return names;
}

}  // namespace

TEST_CASE("all languages have the same keys, with the same arguments") {
  for (const Language language : all_languages) {
    const Catalog& translated = catalog(language);
    CHECK(catalog(Language::English).size() == translated.size());
    for (const auto& entry : catalog(Language::English)) {
      INFO(language_code(language), " ", entry.first);
      REQUIRE(translated.contains(entry.first));
      CHECK(argument_names(entry.second) == argument_names(translated.at(entry.first)));
    }
  }
}

TEST_CASE("every folder of translations is a language, which its locales ask for") {
  for (const TranslationFile& file : translation_files()) {
    for (const char* const region : {"", "_XX.UTF-8", "-XX", ":en"}) {
      CHECK(language_code(language_of_locale(std::string(file.language) + region)) ==
            file.language);
    }
  }
  CHECK(language_of_locale("trv_TW") == Language::English);
}

TEST_CASE("no key is in two translation files") {
  std::set<std::string> seen;
  for (const TranslationFile& file : translation_files()) {
    for (const auto& entry : nlohmann::json::parse(file.json).get<Catalog>()) {
      CHECK_MESSAGE(seen.insert(std::string(file.language) + " " + entry.first).second,
                    entry.first);
    }
  }
}

TEST_CASE("every key that the sources spell out is translated") {
  int keys = 0;
  for (const char* const folder : {"engine", "platform", "classroom", "cli", "player", "editor"}) {
    std::error_code absent;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(source_file(folder), absent)) {
      if (!file.is_regular_file()) {
        continue;
      }
      for (const std::string& key : stretches(read_file(file.path()), "msg(\"", "\")")) {
        const bool is_whole_key = !contains(key, "\"");
        keys += is_whole_key ? 1 : 0;
        CHECK_MESSAGE((!is_whole_key || catalog(Language::English).contains(key)), key);
      }
    }
  }
  CHECK(keys > 200);
}

TEST_CASE("a pupil's page has every key that its sources spell out, and none of the teacher's") {
  std::set<std::string> teachers;
  for (const std::filesystem::path& file : json_files_in(source_file("assets/i18n/en"))) {
    const std::string name(split_at(file.stem().string(), "-").front());
    const bool is_left_out =
        std::set<std::string>{"cli", "editor", "export", "results"}.contains(name);
    const std::string json = is_left_out ? read_file(file) : "{}";
    for (const auto& entry : nlohmann::json::parse(json).get<Catalog>()) {
      teachers.insert(entry.first);
    }
  }
  for (const auto& entry : catalog(Language::English)) {
    const bool is_teachers = entry.first.starts_with("cli.") || entry.first.starts_with("editor.");
    CHECK_MESSAGE((!is_teachers || teachers.contains(entry.first)), entry.first);
  }
  for (const char* const folder : {"engine", "player"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_file(folder))) {
      const std::string path = file.path().string();
      if (file.is_regular_file()) {
        for (const std::string& key : stretches(read_file(path), "msg(\"", "\"")) {
          CHECK_MESSAGE(!teachers.contains(key), key);
        }
      }
    }
  }
}

TEST_CASE("no key is in two files, where one would hide the other") {
  std::set<std::string> keys;
  for (const std::filesystem::path& file : json_files_in(source_file("assets/i18n/en"))) {
    for (const auto& entry : nlohmann::json::parse(read_file(file)).get<Catalog>()) {
      CHECK_MESSAGE(keys.insert(entry.first).second, entry.first);
    }
  }
}

TEST_CASE("a message spells small numbers, chooses plurals, and leaves a user's braces alone") {
  CHECK(english(msg("toll.you").with("count", 1)).starts_with("One stone falls"));
  CHECK(english(msg("toll.you").with("count", 13)).starts_with("13 stones fall"));
  CHECK(
      msg("toll.you").with("count", 2).in(Language::Turkish).starts_with("Senin kalene düşen iki"));
  CHECK(english(msg("list.and").with("first", "{last}").with("last", "%s")) == "{last} and %s");
}

TEST_CASE("an author's text falls back to another language") {
  Text text{{{"de", "Stein"}, {"tr", ""}}};
  CHECK(text.in(Language::Turkish) == "Stein");
  text.set(Language::English, "stone");
  CHECK(text.in(Language::Turkish) == "stone");

  Text plain = Text::plain("taş");
  plain.set(Language::English, "stone");
  CHECK(plain.in(Language::Turkish) == "taş");
  CHECK(plain.in(Language::English) == "stone");
}

TEST_CASE("a text file is UTF-8, and any other is refused with its line") {
  using namespace std::string_literals;
  CHECK(utf8_text("\uFEFFtaş \uFFFD 😀") == "taş \uFFFD 😀");
  for (const std::string& bytes :
       {"a\nta\xFE"s, "a\nçift \xC5"s, "a\n\0b\0"s, "a\n\xED\xA0\x80"s}) {
    CHECK(contains(error_of([&] { utf8_text(bytes); }), "not UTF-8 text (line 2)"));
  }
}

TEST_CASE("letters of any script are joined and lower-cased, and I is Turkish") {
  CHECK(on_one_line(" и\u0306  e\u0323\u0302\ts\u0327\xFE") == "й ệ ş\uFFFD");
  CHECK(turkish_lower("IŞIK İLKER ӘЛИЯ ÑÚ") == "ışık ilker әлия ñú");
  CHECK(plain_lower("IŞIK İLKER Ñú Й") == "isik ilker nu й");
  CHECK(shortened("ş😀ab", 2) == "ş😀…");
}

}  // namespace mangala::test
