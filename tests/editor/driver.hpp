#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>

#include "editor/panels/app.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::editor {

/// Holds work back until it is told to run some, as a busy thread would.
class SlowRunner final : public JobRunner {
 public:
  void submit(std::function<void()> work) override { queue_.push_back(std::move(work)); }

  void run_all() {
    for (; !queue_.empty(); queue_.pop_front()) {
      queue_.front()();
    }
  }

 private:
  std::deque<std::function<void()>> queue_;
};

/// Services that run at once and keep their files under `folder`. There is no system dialog.
Services inline_services(const std::filesystem::path& folder, JobRunner* step_jobs = nullptr,
                         JobRunner* gradebook_jobs = nullptr);

/// Works the editor by mouse and keyboard alone, in a 1366×768 window with no display.
class Driver {
 public:
  explicit Driver(Language language = Language::English, JobRunner* step_jobs = nullptr);

  [[nodiscard]] std::filesystem::path file(const std::string& name) const {
    return folder_.path() / name;
  }
  [[nodiscard]] std::filesystem::path book_file() const {
    return workspace_->services().gradebook_file;
  }
  Workspace& workspace() { return *workspace_; }
  const Document& document() { return *workspace_->document(); }
  const Step& step() { return *document().step(); }
  [[nodiscard]] const std::vector<Control>& controls() const { return app_->controls(); }

  [[nodiscard]] bool has(const std::string& id) const { return find(id) != nullptr; }
  /// Fails the test if there is no such control.
  [[nodiscard]] std::string text(const std::string& id) const;

  /// Closes the editor, and starts another on the same files.
  void restart(JobRunner* gradebook_jobs = nullptr);
  /// Draws frames until the editor is at rest, and checks that all its words are translated.
  void settle();
  void wait(double seconds);
  void send(const InputEvent& event);
  /// Scrolls to the control if it must.
  view::Point point_at(const std::string& id);
  void click(const std::string& id, int button = 0);
  void double_click(const std::string& id);
  void click_with(const std::string& id, MouseButton held);
  /// Clicks the control whose text starts with these words.
  void click_text(std::string_view words);
  void choose(const std::string& id, const std::string& option);
  /// Lets go a little below the middle of `to`.
  void drag(const std::string& from, const std::string& to);
  void press(std::initializer_list<Key> keys);
  void type(std::u32string_view words);
  /// Replaces what a text field holds.
  void fill(const std::string& id, std::u32string_view words);
  void drop(const std::vector<std::filesystem::path>& paths);
  /// Shows the boxes of both languages, and the ids.
  void show_every_field();
  void save_as(const std::string& name);

 private:
  [[nodiscard]] const Control* find(const std::string& id) const;
  [[nodiscard]] const Control& require(const std::string& id) const;

  test::TemporaryFolder folder_;
  Language language_;
  JobRunner* step_jobs_;
  std::optional<Workspace> workspace_;
  std::optional<App> app_;
  double now_ = 0;
};

}  // namespace mangala::editor
