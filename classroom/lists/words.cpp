#include "classroom/lists/words.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace mangala {
namespace {

using ListWords = std::vector<std::string>;

constexpr std::string_view list_punctuation = " .,-_/':()*";

class Vocabulary {
 public:
  explicit Vocabulary(std::string_view spaced) {
    for (const std::string_view word : split_at(spaced, " ")) {
      words_.insert(word);
    }
  }

  [[nodiscard]] bool has(std::string_view word) const { return words_.contains(word); }
  [[nodiscard]] bool has_any(const ListWords& words) const {
    return std::any_of(words.begin(), words.end(), [&](const auto& word) { return has(word); });
  }
  [[nodiscard]] bool has_all(const ListWords& words) const {
    return std::all_of(words.begin(), words.end(), [&](const auto& word) { return has(word); });
  }

 private:
  std::set<std::string_view> words_;
};

ListWords plain_words(std::string_view text) {
  const std::string lower = plain_lower(text);
  const std::vector<std::string_view> words = split_at(lower, list_punctuation);
  return {words.begin(), words.end()};
}

std::string run_together(std::string_view text) {
  std::string key;
  for (const std::string& word : plain_words(text)) {
    key += word == "ve" || word == "and" || word == "&" ? "" : word;
  }
  return key;
}

Heading heading_keyed(std::string_view key) {
  static const std::map<Heading, Vocabulary> headings{
      {Heading::FullName,
       Vocabulary("adsoyad adisoyadi adsoyadi adisoyad soyadiadi soyadad isimsoyisim isimsoyad "
                  "ismisoyismi tamad tamadi fullname namesurname surnamename firstnamelastname "
                  "lastnamefirstname firstnamesurname surnamefirstname")},
      {Heading::Name, Vocabulary("ad adi isim ismi isimler adlari name names")},
      {Heading::GivenName, Vocabulary("firstname first givenname forename onad")},
      {Heading::Surname,
       Vocabulary("soyad soyadi soyisim soyismi surname lastname last familyname")},
      {Heading::SchoolNumber,
       Vocabulary("okulno okulnosu okulnumarasi okulnumara schoolno schoolnumber schoolid rollno "
                  "rollnumber admissionno admissionnumber")},
      {Heading::Number, Vocabulary("numara numarasi nosu number idnumber")},
      {Heading::BareNumber, Vocabulary("no nr num nu id")},
      {Heading::RowCount, Vocabulary("sno sn sira sirano sirasi siranu siranumarasi # row")},
      {Heading::Class, Vocabulary("sinif sinifi sube subesi sinifsube sinifisubesi sinifadi class "
                                  "classname section form homeroom")},
      {Heading::Club, Vocabulary("kulup kulubu kulupadi takim takimi okul okulu okuladi club "
                                 "clubname team school schoolname")},
      {Heading::Gender, Vocabulary("cinsiyet cinsiyeti gender sex")},
      {Heading::Role, Vocabulary("rol rolu gorev gorevi role roles")},
      {Heading::Parent, Vocabulary("veli velisi velinin velisinin velibilgileri anne baba parent "
                                   "parents guardian mother father")}};
  const auto found = std::find_if(headings.begin(), headings.end(),
                                  [&](const auto& each) { return each.second.has(key); });
  return found == headings.end() ? Heading::Unknown : found->first;
}

const Vocabulary& class_words() {
  static const Vocabulary words("sinif sinifi sube subesi class grade year liste listesi list");
  return words;
}

/// A class's name, and the words of the text that are no part of it.
struct ClassMention {
  std::optional<std::string> name;
  ListWords other_words;
};

ClassMention mention_of_class(std::string_view text) {
  ListWords parts;
  for (const std::string_view word : split_at(text, list_punctuation)) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    for (const std::string_view part : {word.substr(0, digits), word.substr(digits)}) {
      if (!part.empty() && !class_words().has(plain_lower(part))) {
        parts.emplace_back(part);
      }
    }
  }
  const auto year = std::adjacent_find(parts.begin(), parts.end(), [](auto& one, auto& next) {
    return is_all_digits(one) && one.size() <= 2 && count_characters(next) == 1 &&
           may_be_name(next);
  });
  if (year == parts.end()) {
    return {std::nullopt, parts};
  }
  const std::string name = *year + "-" + (year[1] == "i" ? "İ" : ascii_upper(year[1]));
  parts.erase(year, year + 2);
  return {name, parts};
}

}  // namespace

Heading heading_of(std::string_view cell) {
  constexpr std::size_t longest_heading = 60;
  if (cell.empty() || cell.size() > longest_heading || has_digit(cell)) {
    return Heading::Unknown;
  }
  const std::string key = run_together(cell);
  for (const std::string_view pupils :
       {"ogrencinin", "ogrenciler", "ogrenci", "ogr", "students", "student", "pupils", "pupil"}) {
    if (key == pupils) {
      return Heading::Pupil;
    }
    const Heading rest =
        key.starts_with(pupils) ? heading_keyed(key.substr(pupils.size())) : Heading::Unknown;
    if (rest != Heading::Unknown) {
      return rest == Heading::Number || rest == Heading::BareNumber ? Heading::SchoolNumber : rest;
    }
  }
  return heading_keyed(key);
}

bool reads_as_headings(const ListRow& row) {
  int known = 0;
  bool has_names = false;
  bool has_data = false;
  for (const std::string& cell : row) {
    const Heading heading = heading_of(cell);
    known += heading == Heading::Unknown || heading == Heading::Parent ? 0 : 1;
    has_names = has_names || (heads_names(heading) && heading != Heading::Pupil);
    has_data = has_data || as_school_number(cell) || cell == "Adi";
  }
  // Weeks may be headed 1, 2, 3, and Adı may be typed as Adi, which is also a name.
  return has_names && (known > 1 || !has_data);
}

std::optional<std::string> as_school_number(std::string_view word) {
  constexpr std::size_t most_digits = 9;
  std::vector<std::string_view> groups = split_at(word, ".,'=\"()#:-");
  if (groups.size() > 1 && (groups.back() == "0" || groups.back() == "00")) {
    groups.pop_back();
  }
  std::string digits;
  for (const std::string_view group : groups) {
    if (!digits.empty() && group.size() != 3) {
      return std::nullopt;
    }
    digits += group;
  }
  return is_all_digits(digits) && digits.size() <= most_digits ? std::optional(digits)
                                                               : std::nullopt;
}

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

bool may_be_name(std::string_view text) {
  // Dashes, bullets and other signs begin with 0xC2 or 0xE2 in UTF-8.
  const auto begins_letter = [](unsigned char byte) {
    return ((byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z') || (byte > 0xC2 && byte != 0xE2);
  };
  return text.find_first_of("0123456789@") == std::string_view::npos &&
         std::any_of(text.begin(), text.end(), begins_letter);
}

bool says_nothing(std::string_view cell) {
  static const Vocabulary nothing("yok yeni na nan none null new");
  return nothing.has(run_together(cell));
}

bool is_gender(std::string_view cell) {
  static const Vocabulary genders("kiz erkek k e female male girl boy f m");
  return genders.has(plain_lower(cell));
}

bool is_staff(std::string_view cell) {
  static const Vocabulary staff(
      "ogretmen ogretmeni sinifogretmeni egitmen mudur okulmuduru teacher "
      "classteacher noneditingteacher instructor");
  return staff.has(run_together(cell));
}

bool is_about_the_list(std::string_view text) {
  static const Vocabulary never_names(
      "sinif sinifi sube subesi liste listesi sayisi mevcudu okulu ilkokulu ortaokulu lisesi "
      "mudurlugu valiligi kaymakamligi bakanligi ogretmeni muduru yardimcisi tarih tarihi soyadi "
      "class school teacher students pupils roster");
  // Each of these is also somebody's name.
  static const Vocabulary totals(
      "toplam genel kiz erkek ogrenci mevcut sayfa total grand boys "
      "girls count page of list date t c tc");
  ListWords words = plain_words(text);
  std::erase_if(words, has_digit);
  return text.starts_with("sep=") || text.starts_with('#') || never_names.has_any(words) ||
         (!words.empty() && totals.has_all(words)) || as_class_name(text);
}

std::optional<std::string> as_class_name(std::string_view cell) {
  const ClassMention mention = has_digit(cell) ? mention_of_class(cell) : ClassMention();
  return mention.other_words.empty() ? mention.name : std::nullopt;
}

std::optional<std::string> class_named_in(std::string_view title) {
  const ClassMention mention = mention_of_class(title);
  const ListWords words = plain_words(title);
  const bool is_one_word = mention.other_words.size() == 1 &&
                           !is_about_the_list(mention.other_words.front()) &&
                           may_be_name(mention.other_words.front());
  if (is_one_word && !mention.name && words.size() > 1 &&
      (words[1] == "sinifi" || (words[0] == "class" && words.size() == 2))) {
    return mention.other_words.front();
  }
  return mention.name;
}

}  // namespace mangala
