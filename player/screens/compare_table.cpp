#include "screens/compare_table.hpp"

#include "draw/layout.hpp"
#include "screens/compare_pages.hpp"

namespace mangala::view {
namespace {

/// The width of the rule's own column, against one for each rule set.
constexpr float title_share = 1.25F;
/// The games' names come again after this many rows, since the first have scrolled away.
constexpr std::size_t rows_in_view = 7;

Rect inside_of(const Ui& ui, Rect box) {
  Rect inside = box.inset(ui.px(20), ui.px(12));
  inside.cut_right(ui.px(ui.narrow() ? 24 : 44));
  return inside;
}

/// A title and a text for each rule set, in columns. Returns the height, and draws only if there
/// is an id, so that a row can be measured before its tile is drawn.
float columns(Ui& ui, Rect area, const std::string& id, const Label& title,
              const std::vector<Message>& cells, TextKind kind) {
  const float share = area.width / (title_share + static_cast<float>(cells.size()));
  float height = 0;
  const auto place = [&](float width, const Label& label) {
    Rect cell = area.cut_left(width);
    cell.cut_right(ui.gap());
    height = std::max(height, ui.text_height(label.text, label.kind, cell.width));
    if (!id.empty()) {
      ui.paragraph(cell, label);
    }
  };
  place(title_share * share, title);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    place(share, {id + "." + std::to_string(index + 1), cells[index], kind});
  }
  return height;
}

class RuleTableScreen final : public Screen {
 public:
  RuleTableScreen(Context& context, std::vector<NamedRules> variants,
                  std::function<void(Switch)> open_example)
      : Screen(context),
        table_(std::move(variants), [this, open = std::move(open_example)](Switch which) {
          this->context().close(*this);
          open(which);
        }) {}

  void draw(Ui& ui) override {
    page(ui, msg("variants.table"), go_back(),
         [&](Rect& column) { table_.draw(ui, column, msg("variants.table.help")); });
  }

 private:
  RuleTable table_;
};

}  // namespace

RuleTable::RuleTable(std::vector<NamedRules> variants, std::function<void(Switch)> open_example)
    : variants_(std::move(variants)),
      rows_(rule_table(variants_)),
      open_example_(std::move(open_example)) {
  std::erase_if(rows_, [](const RuleRow& row) { return !row.matters; });
}

void RuleTable::draw(Ui& ui, Rect& column, const Message& help) const {
  ui.paragraph(column, {"help", help, TextKind::Small, ui.theme().soft_ink, Align::Centre});
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (index == 0 || rows_[index].differs != rows_[index - 1].differs) {
      const std::string id = rows_[index].differs ? "different" : "same";
      draw_heading(ui, column, id, msg("variants.table." + id));
    } else if (index % rows_in_view == 0 && !ui.narrow()) {
      draw_heading(ui, column, "names." + std::to_string(index), {});
    }
    draw_row(ui, column, rows_[index]);
  }
}

void RuleTable::draw_heading(Ui& ui, Rect& column, const std::string& id,
                             const Message& words) const {
  column.cut_top(ui.px(6));
  const Label title{id, words, TextKind::Bold, ui.theme().accent};
  std::vector<Message> names;
  for (const NamedRules& variant : variants_) {
    if (!ui.narrow()) {
      names.push_back(variant.name);
    }
  }
  const float height = columns(ui, inside_of(ui, column), id, title, names, TextKind::Bold);
  column.cut_top(height + ui.px(20));
}

void RuleTable::draw_row(Ui& ui, Rect& column, const RuleRow& row) const {
  const std::string id = "rule." + switch_names.of(row.which);
  const Label title{id + ".title", switch_title(row.which), TextKind::Bold};
  const std::vector<Message> cells = ui.narrow() ? std::vector<Message>() : row.cells;
  // A phone has no room for columns, so each value gets a line under the title.
  const Message lines =
      ui.narrow() ? Message::joined(cells_with_names(variants_, row), "\n") : Message();
  Rect inside = inside_of(ui, column);
  const float top = columns(ui, inside, "", title, cells, TextKind::Body);
  const float height = top + ui.text_height(lines, TextKind::Small, inside.width) +
                       ui.text_height(row.remark, TextKind::Small, inside.width);

  const Rect box = column.cut_top(std::max(ui.target(), height + 2 * ui.px(12)));
  column.cut_top(ui.px(8));
  ui.tile(box, {id, title.text, [open = open_example_, which = row.which] {
                  open(which);
                }});
  draw_icon(ui.canvas(), Icon::Forward, {box.right() - ui.px(24), box.centre().y}, ui.px(18),
            ui.theme().accent);
  columns(ui, inside.cut_top(top), id, title, cells, TextKind::Body);
  ui.paragraph(inside, {id + ".values", lines, TextKind::Small});
  ui.paragraph(inside, {id + ".remark", row.remark, TextKind::Small, ui.theme().soft_ink});
}

std::unique_ptr<Screen> rule_table_screen(Context& context, std::vector<NamedRules> variants,
                                          std::function<void(Switch)> open_example) {
  return std::make_unique<RuleTableScreen>(context, std::move(variants), std::move(open_example));
}

}  // namespace mangala::view
