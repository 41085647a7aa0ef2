#include "editor/export/key_layout.hpp"

#include <optional>
#include <utility>

#include "editor/export/entry_layout.hpp"
#include "editor/export/pages.hpp"
#include "editor/export/sheet_layout.hpp"

namespace mangala::exports {
namespace {

class KeyLayout {
 public:
  KeyLayout(const Typesetter& type, const std::vector<Pupil>& pupils, Extent area)
      : type_(type), pupils_(pupils), width_(area.width), filler_(area.height) {}

  void add_title(const Message& pack_title) {
    const Message title = Message::joined({msg("sheet.key"), pack_title}, " · ");
    filler_.add({type_.line(title, type_.bold(1.85F), width_)});
    filler_.add(type_.paragraph(msg("sheet.key.about"), type_.plain(), width_));
  }

  void add_version(const WordedLesson& lesson, std::size_t version) {
    const std::vector<Entry>& entries = lesson.versions[version].keys;
    if (entries.empty()) {
      return;
    }
    const bool is_lettered = lesson.versions.size() > 1;
    set_running_head({});
    if (last_was_lettered_ && (is_lettered || *last_was_lettered_)) {
      filler_.turn_page();
    }
    last_was_lettered_ = is_lettered;

    const Message title = Message::joined({version_name(lesson, version), lesson.title}, " · ");
    // The heading goes with the first answer, so that it never ends a page.
    Blocks heading = type_.paragraph(title, type_.bold(1.4F), width_);
    if (lesson.test) {
      append(heading, type_.paragraph(describe_terms(*lesson.test), type_.plain(), width_));
    }
    if (is_lettered) {
      append(heading, holders(lesson, version));
      set_running_head(title);
    }
    append(heading, {{2}, type_.rule(width_, 1.2F), {6}});
    for (Blocks& row : lay_out_entries(type_, entries, width_)) {
      const Blocks divider{{heading.empty() ? 7.F : 14.F}};
      append(heading, std::move(row));
      filler_.add(std::exchange(heading, {}), divider);
      set_running_head(title);
    }
  }

  std::vector<Blocks> finish() { return filler_.finish(); }

 private:
  void set_running_head(const Message& lesson) {
    const Message words = Message::joined({msg("sheet.key"), lesson}, " · ");
    filler_.set_running_head({type_.line(words, type_.bold(), width_), {8}});
  }

  [[nodiscard]] Blocks holders(const WordedLesson& lesson, std::size_t version) const {
    constexpr std::size_t columns = 3;
    const float column = width_ / columns;
    Blocks rows;
    std::size_t count = 0;
    for (std::size_t place = 0; place < pupils_.size(); ++place) {
      if (version_dealt(lesson, place) == version) {
        if (count % columns == 0) {
          rows.emplace_back();
        }
        const Block name =
            stacked(type_.paragraph(pupils_[place].label(), type_.plain(), column - 8));
        rows.back() = beside(rows.back(), name, column * static_cast<float>(count++ % columns));
      }
    }
    if (!rows.empty()) {
      rows.insert(rows.begin(), type_.line(msg("sheet.key.holders"), type_.bold(), width_));
    }
    return rows;
  }

  const Typesetter& type_;
  const std::vector<Pupil>& pupils_;
  float width_;
  PageFiller filler_;
  /// Empty until there are answers.
  std::optional<bool> last_was_lettered_;
};

}  // namespace

std::vector<Blocks> key_pages(const Typesetter& type, const Manuscript& manuscript,
                              const std::vector<Pupil>& pupils, Extent area,
                              const Control& control) {
  KeyLayout layout(type, pupils, area);
  layout.add_title(title_of(manuscript.pack));
  for (const WordedLesson& lesson : manuscript.lessons) {
    for (std::size_t version = 0; version < lesson.versions.size(); ++version) {
      control.stop_if_cancelled();
      layout.add_version(lesson, version);
    }
  }
  return layout.finish();
}

}  // namespace mangala::exports
