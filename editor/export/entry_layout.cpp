#include "editor/export/entry_layout.hpp"

#include <algorithm>

namespace mangala::exports {
namespace {

// In sizes of running text.
constexpr float column_gap = 1.6F;
constexpr float badge_indent = 2.1F;
constexpr float largest_pit_pitch = 2.9F;
constexpr float tallest_picture_ems = 13;
/// Words that are taller than this go across the page instead, where they can break.
constexpr float tallest_column = 24;

class EntryLayout {
 public:
  EntryLayout(const Typesetter& type, float width)
      : type_(type),
        em_(type.size()),
        width_(width),
        column_((width - column_gap * em_) / 2),
        indent_(badge_indent * em_) {}

  [[nodiscard]] Blocks across(const Entry& entry) const {
    if (entry.diagrams.size() % 2 == 1) {
      Blocks words = lead(entry, column_);
      append(words, tail(entry, column_));
      if (height_of(words) <= tallest_column * em_) {
        Blocks rows{pair(stacked(std::move(words)), figure(entry.diagrams.front()))};
        append(rows, figures(entry, 1));
        return rows;
      }
    }
    Blocks rows = lead(entry, width_);
    append(rows, figures(entry, 0));
    append(rows, tail(entry, width_));
    return rows;
  }

  /// A board with a short question, and none of the author's text.
  [[nodiscard]] bool is_bare_puzzle(const Entry& entry) const {
    return entry.diagrams.size() == 1 && entry.text.empty() && entry.story.empty() &&
           entry.choices.empty() && height_of(lead(entry, column_)) < 6 * em_;
  }

  /// Their boards are level, however long their questions are.
  [[nodiscard]] Blocks two_puzzles(const Entry& left, const Entry* right) const {
    const auto body = [this](const Entry& entry) {
      return stacked({figure(entry.diagrams.front()), stacked(answer_room(entry, column_))});
    };
    return {pair(stacked(lead(left, column_)), right ? stacked(lead(*right, column_)) : Block()),
            pair(body(left), right ? body(*right) : Block())};
  }

 private:
  [[nodiscard]] Block pair(Block left, Block right) const {
    return beside(std::move(left), std::move(right), width_ - column_);
  }

  /// The number, and the words that come before the boards.
  [[nodiscard]] Blocks lead(const Entry& entry, float width) const {
    Blocks lines;
    const view::Font small = type_.plain(0.85F);
    const float points_room =
        entry.points.empty() ? 0 : type_.width_of(entry.points, small) + em_ / 2;
    const auto add = [&](const Message& words, view::Font font, float gap) {
      Blocks more =
          type_.paragraph(words, font, width - indent_ - (lines.empty() ? points_room : 0));
      if (!lines.empty() && !more.empty()) {
        lines.push_back({gap * em_});
      }
      append(lines, indented(std::move(more), indent_));
    };
    add(entry.title, type_.bold(1.1F), 0);
    if (!entry.rules_name.empty()) {
      add(msg("sheet.rules").with("name", entry.rules_name), small, 0);
    }
    add(entry.text, type_.plain(), 0.15F);
    if (entry.picture) {
      lines.push_back({(lines.empty() ? 1.6F : 0.4F) * em_});
      append(lines,
             indented({Typesetter::picture(entry.picture->image, std::min(width, column_) - indent_,
                                           tallest_picture_ems * em_),
                       {0.3F * em_}},
                      indent_));
    }
    add(entry.prompt, type_.bold(), entry.text.empty() ? 0.15F : 0.4F);
    add(entry.instruction, type_.plain(), entry.prompt.empty() ? 0.4F : 0);
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    lines.front() = beside(type_.badge(entry.number), lines.front(), 0);
    lines.front() = beside(lines.front(),
                           stacked({{0.15F * em_}, type_.line(entry.points, small, width, 1)}), 0);
    return lines;
  }

  [[nodiscard]] Blocks answer_room(const Entry& entry, float width) const {
    Blocks blocks = type_.choices(entry.choices, width);
    for (const Message& label : entry.blanks) {
      blocks.push_back(type_.blank(label, std::min(width, column_)));
    }
    return blocks;
  }

  [[nodiscard]] Blocks tail(const Entry& entry, float width) const {
    Blocks blocks;
    for (const Message& words : entry.story) {
      blocks.push_back({0.15F * em_});
      append(blocks, type_.paragraph(words, type_.plain(), width - indent_));
    }
    append(blocks, answer_room(entry, width - indent_));
    return indented(std::move(blocks), indent_);
  }

  [[nodiscard]] Block figure(const Diagram& diagram) const {
    return type_.figure(diagram, column_, largest_pit_pitch * em_);
  }

  [[nodiscard]] Blocks figures(const Entry& entry, std::size_t first) const {
    const std::vector<Diagram>& diagrams = entry.diagrams;
    Blocks rows;
    for (std::size_t index = first; index < diagrams.size(); index += 2) {
      const bool has_right = index + 1 < diagrams.size();
      rows.push_back({0.4F * em_});
      rows.push_back(
          pair(figure(diagrams[index]), has_right ? figure(diagrams[index + 1]) : Block()));
    }
    return rows;
  }

  const Typesetter& type_;
  float em_;
  float width_;
  float column_;
  float indent_;
};

}  // namespace

std::vector<Blocks> lay_out_entries(const Typesetter& type, const std::vector<Entry>& entries,
                                    float width) {
  const EntryLayout layout(type, width);
  const bool all_puzzles = std::all_of(entries.begin(), entries.end(), [&](const Entry& entry) {
    return layout.is_bare_puzzle(entry);
  });
  std::vector<Blocks> rows;
  for (std::size_t index = 0; index < entries.size(); index += all_puzzles ? 2 : 1) {
    const Entry* const next = index + 1 < entries.size() ? &entries[index + 1] : nullptr;
    rows.push_back(all_puzzles ? layout.two_puzzles(entries[index], next)
                               : layout.across(entries[index]));
  }
  return rows;
}

}  // namespace mangala::exports
