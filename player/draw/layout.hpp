#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "draw/ui.hpp"

namespace mangala::view {

/// The width that the buttons need to stand in one row.
float button_row_width(const Ui& ui, const std::vector<Button>& buttons);

/// The height of buttons set in rows that wrap at this width.
float button_rows_height(const Ui& ui, float width, const std::vector<Button>& buttons);

/// Sets buttons in wrapping rows at the top of the column, stretched to fill each row unless an
/// alignment is given.
void button_rows(Ui& ui, Rect& column, const std::vector<Button>& buttons,
                 std::optional<Align> align = std::nullopt);

/// Equal cells, as many to a row as are at least `least_width` wide.
void grid(Ui& ui, Rect& column, std::size_t count, float least_width, float height,
          const std::function<void(std::size_t index, Rect cell)>& draw_cell);

/// A heading, and under it one button for each of the options, with the chosen one ticked.
void choice_row(Ui& ui, Rect& column, const std::string& id, const Message& heading,
                const std::vector<Message>& options, std::size_t chosen,
                const std::function<void(std::size_t)>& choose);

/// A line about the chosen option, under the buttons of the `choice_row` before it.
void choice_note(Ui& ui, Rect& column, const std::string& id, const Message& text);

/// A rounded tag at the left of the row, which is cut off the row.
void pill(Ui& ui, Rect& row, const Label& label, Color fill, Icon icon = Icon::None);

void stars(Ui& ui, Rect box, int earned, int most);

/// The back button, at the left of the bar, which is cut off the bar.
void back_button(Ui& ui, Rect& bar, const Message& text, const Action& action);

/// A screen with a back button, a title, and content that scrolls. `footer` stays in view: in a low
/// window, beside the title.
void page(Ui& ui, const Message& title, const Action& back,
          const std::function<void(Rect& column)>& content, const std::vector<Button>& footer = {});

}  // namespace mangala::view
