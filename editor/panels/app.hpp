#pragma once

#include <string>
#include <vector>

#include "editor/ui/context.hpp"

namespace mangala::editor {

/// The whole editor apart from its window: it takes input and time, and leaves ImGui's draw data.
class App {
 public:
  /// Throws Error if the font is missing.
  App(Workspace& workspace, float display_scale);

  void push(const InputEvent& event) { input_.push(event); }
  [[nodiscard]] bool has_input_waiting() const { return !input_.empty(); }
  void drop(const std::vector<std::filesystem::path>& paths);
  void set_display_scale(float scale) { display_scale_ = scale; }

  /// Follows the text size, the display and the letters met. Call between frames. Returns whether
  /// the font atlas was rebuilt, and must be given to the graphics card again.
  bool refresh_style();
  /// Does what is due by `now`, in seconds. Returns whether there is something new to show.
  bool update(double now);
  /// How long `update` can wait if nothing happens.
  [[nodiscard]] double seconds_until_due() const;
  void frame(float width, float height, double now);
  /// False once nothing will change until there is input or news from the workspace.
  [[nodiscard]] bool needs_frame() const { return animating_ || !is_settled(); }
  /// True once the controls have stopped moving in answer to the last input or news.
  [[nodiscard]] bool is_settled() const { return frames_owed_ == 0 && input_.empty(); }
  void wake();

  [[nodiscard]] const std::vector<Control>& controls() const { return ui_.controls(); }
  /// One line for each visible control, as `--describe` writes it.
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] std::string title() const;

 private:
  struct ImGuiSession {
    ImGuiSession();
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();
  };

  void follow_selection();
  void draw(Context& context, view::Rect area);
  void draw_document(Context& context, view::Rect area);
  void split(const char* id, view::Rect handle, float& share, float whole);

  ImGuiSession session_;
  Workspace& workspace_;
  Ui ui_;
  View view_;
  InputQueue input_;
  float display_scale_;
  double last_frame_ = 0;
  int frames_owed_ = 0;
  bool animating_ = false;

  int pack_shown_ = -1;
  Place place_shown_;
  std::string step_shown_;
  Tab first_tab_shown_ = Tab::SetUp;

  // Parts of the window, which the gaps between the panels drag.
  float outline_share_ = 0.205F;
  float inspector_share_ = 0.27F;
  float engine_share_ = 0.31F;
};

}  // namespace mangala::editor
