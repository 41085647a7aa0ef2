#include "editor/export/worksheets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "editor/export/copies.hpp"
#include "editor/export/key_layout.hpp"
#include "editor/export/repetition.hpp"
#include "editor/export/sheet_layout.hpp"

namespace mangala::exports {
namespace {

/// A lesson is set smaller only where that saves a page, which is a sheet for every pupil.
constexpr std::array sheet_text_sizes{11.F, 10.5F, 10.F};
constexpr float key_text_size = 9.5F;
constexpr float footer_text_size = 8;

/// A lesson with all its versions in one size of text.
struct SetLesson {
  float text_size = 0;
  /// By version.
  std::vector<std::vector<Shared<Blocks>>> pages;
  std::size_t page_count = 0;
};

class Binder {
 public:
  Binder(Surface& ruler, const Manuscript& manuscript, const WorksheetOptions& options,
         const Control& control)
      : ruler_(ruler), manuscript_(manuscript), options_(options), control_(control) {}

  /// Each lesson starts a page and has its copies together, so that it can be handed out alone.
  Booklet bind_sheets() && {
    const std::vector<Pupil>& pupils = options_.pupils;
    for (const WordedLesson& lesson : manuscript_.lessons) {
      const SetLesson set = set_on_fewest_pages(lesson);
      for (std::size_t place = 0; place < pupils.size(); ++place) {
        add_copy(lesson, set, version_dealt(lesson, place), pupils[place]);
      }
      for (std::size_t version = 0; pupils.empty() && version < set.pages.size(); ++version) {
        add_copy(lesson, set, version, {});
      }
    }
    const Message pages = msg("export.pages.sheets").with("count", std::ssize(booklet_.pages));
    const Message blanks = msg("export.pages.blank").with("count", blank_pages_);
    booklet_.summary = Message::joined({pages, blank_pages_ > 0 ? blanks : Message()});
    return std::move(booklet_);
  }

  Booklet bind_key() && {
    const Message title = Message::joined({msg("sheet.key"), pack_title_}, " · ");
    for (Blocks& page :
         key_pages(type(key_text_size), manuscript_, options_.pupils, area_, control_)) {
      booklet_.pages.push_back({.body = std::move(page), .foot = foot(title, next_number())});
    }
    booklet_.pages.front().bookmark = msg("sheet.key").in(options_.language);
    booklet_.summary = msg("export.pages.key").with("count", std::ssize(booklet_.pages));
    return std::move(booklet_);
  }

 private:
  [[nodiscard]] Typesetter type(float size) const {
    return {ruler_, options_.language, Ink::Black, size};
  }

  [[nodiscard]] SetLesson set_on_fewest_pages(const WordedLesson& lesson) const {
    SetLesson fewest;
    for (const float size : sheet_text_sizes) {
      SetLesson set{size};
      for (std::size_t version = 0; version < lesson.versions.size(); ++version) {
        control_.stop_if_cancelled();
        const std::vector<Blocks> pages =
            sheet_pages(type(size), lesson, version, options_.language, area_);
        set.pages.emplace_back(pages.begin(), pages.end());
        set.page_count += pages.size();
      }
      if (fewest.pages.empty() || set.page_count < fewest.page_count) {
        fewest = std::move(set);
      }
    }
    return fewest;
  }

  /// Whether the pages go to different pupils, and are not one master to photocopy.
  [[nodiscard]] bool has_copies() const {
    return !options_.pupils.empty() ||
           std::any_of(manuscript_.lessons.begin(), manuscript_.lessons.end(),
                       [](const WordedLesson& lesson) { return lesson.versions.size() > 1; });
  }

  void add_copy(const WordedLesson& lesson, const SetLesson& set, std::size_t version,
                const Pupil& pupil) {
    control_.stop_if_cancelled();
    const std::vector<Shared<Blocks>>& bodies = set.pages[version];
    if (!options_.pupils.empty() && booklet_.pages.size() + bodies.size() > most_copied_pages) {
      throw Error(msg("export.too-many-pages").with("most", std::int64_t{most_copied_pages}));
    }
    const Message letter = version_name(lesson, version);
    const bool names_pack = !say_the_same(pack_title_, lesson.title, options_.language);
    const Message source =
        Message::joined({letter, names_pack ? pack_title_ : Message(), lesson.title}, " · ");
    const Typesetter heads = type(set.text_size);
    const Message owner = pupil.name.empty() ? Message() : pupil.label();
    for (std::size_t index = 0; index < bodies.size(); ++index) {
      const std::string number =
          has_copies() ? std::to_string(index + 1) + " / " + std::to_string(bodies.size())
                       : next_number();
      Page page{.body = bodies[index], .foot = foot(source, number)};
      if (index == 0) {
        page.head = first_head(heads, pupil, class_name_, area_.width);
        page.bookmark = Message::joined({lesson.title, letter, owner}, " · ").in(options_.language);
      } else {
        page.head = running_head(heads, pupil, area_.width);
      }
      booklet_.pages.push_back(std::move(page));
    }
    if (options_.two_sided && has_copies() && bodies.size() % 2 == 1) {
      booklet_.pages.push_back(
          {.foot = foot(Message::joined({letter, msg("sheet.left-blank")}, " · "), "")});
      ++blank_pages_;
    }
  }

  [[nodiscard]] std::string next_number() const {
    return std::to_string(booklet_.pages.size() + 1);
  }

  [[nodiscard]] Block foot(const Message& words, const std::string& number) const {
    constexpr float number_room = 60;
    const Typesetter small = type(footer_text_size);
    return beside(small.line(words, small.plain(), area_.width - number_room),
                  small.line(Message::literal(number), small.plain(), area_.width, 1), 0);
  }

  Surface& ruler_;
  const Manuscript& manuscript_;
  const WorksheetOptions& options_;
  const Control& control_;
  Message pack_title_ = title_of(manuscript_.pack);
  std::string class_name_ = on_one_line(options_.class_name);
  Booklet booklet_ = empty_booklet(pack_title_.in(options_.language), options_.paper);
  Extent area_{booklet_.area.width, booklet_.area.height};
  int blank_pages_ = 0;
};

}  // namespace

Worksheets lay_out_worksheets(const Manuscript& manuscript, const WorksheetOptions& options,
                              const Control& control) {
  const std::unique_ptr<Surface> ruler = open_surface(Format::Pdf, extent_of(options.paper));
  Worksheets made{.notices = manuscript.notices};
  if (options.parts != Parts::Sheets) {
    for (const Shared<Lesson>& lesson : manuscript.pack.lessons) {
      require_key(manuscript.pack, *lesson);
    }
    made.key = Binder(*ruler, manuscript, options, control).bind_key();
  }
  if (options.parts != Parts::Key) {
    made.sheets = Binder(*ruler, manuscript, options, control).bind_sheets();
  }
  for (Message& notice : ruler->notices()) {
    made.notices.push_back(std::move(notice));
  }
  return made;
}

std::filesystem::path key_file_beside(std::filesystem::path sheets, const std::string& word) {
  if (ascii_lower(sheets.extension().string()) == ".pdf") {
    sheets.replace_extension();
  }
  return sheets += "-" + word + ".pdf";
}

}  // namespace mangala::exports
