#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/live/qr.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/tournament/shell.hpp"
#include "live/invitation.hpp"

// The page for the projector. It has names, and never a mark.

namespace mangala::editor {
namespace {

using view::Rect;

constexpr std::int64_t wait_before_advice = 60'000;

void draw_qr_code(Ui& ui, const std::string& url, Rect room) {
  const std::vector<std::vector<bool>> rows = live::qr_modules(url);
  const auto count = static_cast<float>(rows.size());
  // Whole pixels keep the edges sharp.
  const float square = std::max(std::floor(std::min(room.width, room.height) / count), 1.F);
  const Rect box{std::round(room.centre().x - square * count / 2),
                 std::round(room.centre().y - square * count / 2), square * count, square * count};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, IM_COL32_WHITE, ui.px(6));
  ImVec2 corner{box.x, box.y};
  for (const std::vector<bool>& row : rows) {
    for (const bool is_dark : row) {
      if (is_dark) {
        list.AddRectFilled(corner, {corner.x + square, corner.y + square}, IM_COL32_BLACK);
      }
      corner.x += square;
    }
    corner = {box.x, corner.y + square};
  }
  ui.record("live.qr", "picture", url, box);
}

/// As large as the back row needs, and the panel allows.
void draw_for_back_row(Ui& ui, const std::string& id, const std::string& words) {
  DrawListCanvas canvas = ui.canvas();
  view::Font font{ui.px(56), true};
  font.size *= std::min(1.F, room_left() / canvas.measure(words, font));
  ImGui::Dummy({room_left(), font.size * 1.2F});
  const Rect box = last_item_box();
  canvas.text({box.x, box.y + font.size * 0.92F}, words, font, palette::text);
  ui.record(id, "label", words, box);
}

void draw_doorway_choice(Ui& ui, RunningClass& running) {
  const std::vector<Option> options =
      mapped(running.hosted.doorways(), [](const live::Doorway& each) {
        return Option{short_address(each.url), phrase("live.join.card")
                                                   .with("card", each.card)
                                                   .with("address", short_address(each.url))};
      });
  if (options.size() > 1) {
    running.doorway = ui.choice("live.join.card", options[running.doorway].label, options)
                          .value_or(running.doorway);
  }
}

void draw_join_advice(Ui& ui, const RunningClass& running) {
  const HostedClass& hosted = running.hosted;
  if (running.room().is_locked) {
    ui.signed_paragraph("live.join.locked", Sign::Warning, phrase("live.join.locked"));
  }
  if (hosted.has_been_reached()) {
    return;
  }
  if (short_address(running.url()).starts_with("127.")) {
    ui.signed_paragraph("live.join.no-network", Sign::Warning, phrase("live.join.no-network"));
  } else if (hosted.now() - running.opened_at >= wait_before_advice) {
    ui.signed_paragraph("live.join.nobody", Sign::Warning, phrase("live.join.nobody"),
                        &ui.fonts.bold);
    ui.paragraph("live.join.wifi", phrase("live.join.wifi"));
    if (hosted.doorways().size() > 1) {
      ui.paragraph("live.join.cards", phrase("live.join.cards"));
    }
    ui.paragraph("live.join.firewall",
                 phrase("live.join.firewall").with("port", std::to_string(running.room().port)));
    ui.paragraph("live.join.isolation", phrase("live.join.isolation"));
  }
}

void draw_joined(Ui& ui, const live::RoomView& room) {
  std::vector<const live::PupilView*> joined = by_name(room.pupils);
  std::erase_if(joined, [](const live::PupilView* each) {
    return each->presence != live::Presence::Here && each->presence != live::Presence::Away;
  });
  ui.paragraph("live.join.count",
               phrase(joined.size() < room.pupils.size() ? "live.join.count-of" : "live.join.count")
                   .with("count", std::ssize(joined))
                   .with("all", std::ssize(room.pupils)),
               palette::good, &ui.fonts.title);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), 0});
  for (std::size_t index = 0; index < joined.size(); ++index) {
    if (index > 0) {
      ui.beside();
    }
    ui.label("live.joined." + std::to_string(ordinal(index)),
             Message::literal(joined[index]->pupil.name), ui.fonts.body,
             joined[index]->presence == live::Presence::Here ? palette::text : palette::soft);
  }
  ImGui::PopStyleVar();
}

}  // namespace

std::string short_address(const std::string& url) {
  return live::read_invitation(url).value_or(live::Invitation{url}).address;
}

std::string spaced_code(const std::string& code) {
  return code.substr(0, code.size() / 2) + " " + code.substr(code.size() / 2);
}

void draw_join_page(Context& context, RunningClass& running, Rect area) {
  Ui& ui = context.ui;
  draw_ways(context, running, area);
  draw_qr_code(ui, running.url(), area.cut_left(std::min(area.height, area.width * 0.48F)));
  area.cut_left(ui.px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(24), ui.px(16)});
  const Panel panel("live-join", area);
  ImGui::PopStyleVar();
  ui.paragraph("live.join.how", phrase("live.join.how"), palette::soft, &ui.fonts.title);
  draw_for_back_row(ui, "live.join.address", short_address(running.url()));
  draw_doorway_choice(ui, running);
  ui.paragraph("live.join.then", phrase("live.join.then"), palette::soft, &ui.fonts.title);
  draw_for_back_row(ui, "live.join.code", spaced_code(running.room().code));
  draw_join_advice(ui, running);
  ui.gap(2);
  if (const std::filesystem::path file = running.hosted.tournament_file();
      !file.empty() && ui.button("live.join.tournament", {.lit = true})) {
    ui.ignore_second_click();
    show_tournament(context.view, file);
  }
  draw_joined(ui, running.room());
}

}  // namespace mangala::editor
