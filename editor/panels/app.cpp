#include "editor/panels/app.hpp"

#include <algorithm>
#include <utility>

#include "editor/core/dropped.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/gradebook/shell.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/tournament/shell.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

/// ImGui needs a few frames to size a new popup and to move the keyboard's focus.
constexpr int frames_to_settle = 3;

}  // namespace

App::ImGuiSession::ImGuiSession() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // A blinking cursor would keep the window from sleeping.
  io.ConfigInputTextCursorBlink = false;
}

App::ImGuiSession::~ImGuiSession() {
  ImGui::DestroyContext();
}

App::App(Workspace& workspace, float display_scale)
    : workspace_(workspace), display_scale_(display_scale) {
  ui_.scale = 0;
  refresh_style();
  find_starters(view_);
  view_.gradebook = make_gradebook_view(workspace_);
  view_.tournaments = make_tournament_view(workspace_);
  view_.live = make_live_view(workspace_, view_);
}

bool App::refresh_style() {
  const float percent = static_cast<float>(workspace_.settings().text_percent);
  const float scale = std::clamp(display_scale_ * percent / 100, 0.5F, 4.F);
  if (!ui_.rare_letters.take_news() && scale == ui_.scale) {
    return false;
  }
  ui_.fonts = apply_style(scale, ui_.rare_letters);
  ui_.scale = scale;
  wake();
  return true;
}

void App::wake() {
  frames_owed_ = frames_to_settle;
}

void App::drop(const std::vector<std::filesystem::path>& paths) {
  if (!paths.empty() && kind_of_dropped(paths.front()) == Dropped::Picture && !view_.hides_pack()) {
    add_picture(workspace_, view_, paths.front());
  } else {
    take_dropped(workspace_, view_, paths);
  }
  wake();
}

bool App::update(double now) {
  bool news = workspace_.update(now);
  news = update_live(workspace_, view_) || news;
  news = update_tournaments(workspace_, view_, now) || news;
  return update_gradebook(workspace_, view_, now) || news;
}

double App::seconds_until_due() const {
  // A live class and an arena have clocks to show.
  constexpr double tick = 0.25;
  const double due = workspace_.seconds_until_due();
  return is_class_running(view_) || view_.shows_tournaments ? std::min(due, tick) : due;
}

void App::frame(float width, float height, double now) {
  frames_owed_ = input_.empty() ? std::max(frames_owed_ - 1, 0) : frames_to_settle;
  if (update(now)) {
    wake();
  }
  follow_selection();
  if (take_finished_picture(workspace_, view_, ui_)) {
    wake();
  }

  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {width, height};
  io.DeltaTime = std::max(static_cast<float>(now - std::exchange(last_frame_, now)), 0.001F);
  ui_.language = workspace_.language();
  ui_.keys = input_.feed(view_.step.cursor.has_value());
  Context context{ui_, workspace_, view_, now};
  if (const Document* const document = workspace_.document()) {
    context.board = board_of(*document, workspace_.analysis());
  }

  ImGui::NewFrame();
  ui_.begin_frame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("editor", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  draw(context, {0, 0, width, height});
  ImGui::End();
  ImGui::Render();

  for (const std::function<void()>& request : context.requests) {
    request();
  }
  animating_ = context.animating;
}

void App::follow_selection() {
  const Document* const document = workspace_.document();
  const bool is_new_pack = pack_shown_ != workspace_.packs_opened();
  pack_shown_ = workspace_.packs_opened();
  if (is_new_pack) {
    const bool shows_gradebook = view_.shows_gradebook && was_opened_for_results(view_);
    view_.show(Centre::Selection);
    view_ = View{.recovery_put_off = view_.recovery_put_off,
                 .live = view_.live,
                 .shows_gradebook = shows_gradebook,
                 .gradebook = view_.gradebook,
                 .tournaments = view_.tournaments,
                 .library = view_.library,
                 .templates = view_.templates,
                 .shipped = view_.shipped};
  }
  if (document == nullptr) {
    return;
  }
  if (is_new_pack && workspace_.file().empty() && document->place().level == Level::Lesson) {
    ui_.focus_own_language("lesson.title");
  }
  const std::string step = document->step() == nullptr ? "" : document->step()->id;
  view_.selection_moved = is_new_pack || document->place() != place_shown_ || step != step_shown_;
  place_shown_ = document->place();
  step_shown_ = step;
  if (!view_.selection_moved) {
    return;
  }
  view_.step = StepView{.mark_tool = view_.step.mark_tool};
  if (document->step() == nullptr) {
    return;
  }
  view_.open_lessons.insert(document->lesson()->id);
  // A lesson is picked to add puzzles to it, but a step is picked to be seen.
  if (view_.centre == Centre::Composer) {
    view_.show(Centre::Selection);
  }
  // A tab that the author chose stays, so that marks or solutions can be gone through.
  const Tab first = first_tab(*document->step());
  if (std::exchange(first_tab_shown_, first) == view_.tab || view_.tab == Tab::SetUp) {
    view_.tab = first;
  }
}

void App::draw(Context& context, Rect area) {
  const Keystrokes keys = ui_.keys;
  if (needs_dialog(context)) {
    ui_.keys = {};
  }
  handle_shortcuts(context);
  draw_menu_bar(context);
  area.cut_top(ImGui::GetFrameHeight());
  area = area.inset(ui_.px(6));
  draw_banner(context, area);
  draw_live_bar(context, area);
  if (view_.shows_gradebook) {
    draw_gradebook(context, area);
  } else if (view_.shows_live) {
    draw_live_page(context, area);
  } else if (view_.shows_tournaments) {
    draw_tournaments(context, area);
  } else if (workspace_.document() == nullptr) {
    draw_welcome(context, area);
  } else {
    ImGui::PushID(pack_shown_);
    draw_document(context, area);
    ImGui::PopID();
  }
  ui_.keys = keys;
  draw_dialog(context);
}

void App::draw_document(Context& context, Rect area) {
  const float gap = ui_.px(6);
  const Rect whole = area;
  const Rect outline = area.cut_left(std::round(whole.width * outline_share_));
  split("outline-edge", area.cut_left(gap), outline_share_, whole.width);
  const Rect inspector = area.cut_right(std::round(whole.width * inspector_share_));
  split("inspector-edge", area.cut_right(gap), inspector_share_, -whole.width);
  draw_outline(context, outline);

  if (view_.centre != Centre::Selection) {
    (view_.centre == Centre::Composer ? draw_composer : draw_library)(context, area, inspector);
    return;
  }
  const bool has_step = context.document().step() != nullptr;
  if (!has_step || !hosts_player(view_.tab)) {
    Rect bottom = area.cut_bottom(std::round(whole.height * engine_share_));
    split("engine-edge", area.cut_bottom(gap), engine_share_, -whole.height);
    if (has_step) {
      const float share = workspace_.analysis().findings().empty() ? 0.73F : 0.52F;
      draw_engine(context, bottom.cut_left(std::round(bottom.width * share)));
      bottom.cut_left(gap);
    }
    draw_problems(context, bottom);
  }
  if (has_step) {
    draw_stage(context, area);
  } else {
    draw_overview(context, area);
  }
  draw_inspector(context, inspector);
}

/// `whole` is negative for a panel that grows as its edge moves left or up.
void App::split(const char* id, Rect handle, float& share, float whole) {
  const bool is_upright = handle.height > handle.width;
  ImGui::SetCursorScreenPos({handle.x, handle.y});
  ImGui::InvisibleButton(id, {std::max(handle.width, 1.F), std::max(handle.height, 1.F)});
  ui_.record(id, "splitter", "", handle);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(is_upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  if (ImGui::IsItemActive()) {
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    const float most = is_upright ? 0.75F - (outline_share_ + inspector_share_ - share) : 0.6F;
    share =
        std::clamp(share + (is_upright ? moved.x : moved.y) / whole, 0.1F, std::max(most, 0.1F));
  }
}

std::string App::describe() const {
  std::string lines;
  for (const Control& control : controls()) {
    const Rect box = control.shown();
    if (box.empty()) {
      continue;
    }
    lines += control.id + '\t' + control.role + '\t';
    for (const float number : {box.x, box.y, box.width, box.height}) {
      lines += std::to_string(std::lround(number)) + '\t';
    }
    for (const char letter : control.text) {
      lines += letter == '\n' || letter == '\t' || letter == '\r' ? ' ' : letter;
    }
    lines += '\n';
  }
  return lines;
}

std::string App::title() const {
  const Document* const document = workspace_.document();
  if (document == nullptr) {
    return phrase("name").in(workspace_.language());
  }
  const Message title = Message::joined({workspace_.file_name(), phrase("name")}, " – ");
  return (document->modified() ? "*" : "") + title.in(workspace_.language());
}

}  // namespace mangala::editor
