#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "learner/library.hpp"
#include "learner/progress.hpp"
#include "learner/settings.hpp"
#include "view/host.hpp"
#include "view/ui.hpp"

namespace mangala::view {

class Context;

/// One page of the player. It takes time and input as arguments, so it needs no window.
class Screen {
 public:
  explicit Screen(Context& context) : context_(context) {}
  virtual ~Screen() = default;

  virtual void draw(Ui& ui) = 0;
  /// Moves animations on, and takes in finished background work.
  virtual void update(double /*seconds*/) {}
  /// How soon the screen needs another frame with no input; empty if it can sleep.
  [[nodiscard]] virtual std::optional<double> next_frame_in() const { return std::nullopt; }
  /// Gets keys and text that no control has a use for.
  virtual void handle(const Input& /*input*/) {}
  /// True if Space types a space instead of pressing a button.
  [[nodiscard]] virtual bool takes_text() const { return false; }
  /// True for the screen that asks who is playing.
  [[nodiscard]] virtual bool asks_for_profile() const { return false; }
  /// The screen is closing, perhaps with the program.
  virtual void leave() {}

 protected:
  [[nodiscard]] Context& context() const { return context_; }
  [[nodiscard]] Action go_back() const;

 private:
  Context& context_;
};

/// What the screens share: the host, the learner's data, and the stack of screens.
class Context {
 public:
  Context(Host& host, std::vector<Shared<Pack>> shipped);

  [[nodiscard]] Host& host() const { return host_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Library& library() { return library_; }
  [[nodiscard]] Progress& progress() { return progress_; }

  /// For one touch board in front of a class: answers are held back, and nothing is scored.
  bool class_mode = false;
  Language language = Language::English;

  void change_settings(const Settings& settings);
  void switch_profile(const std::string& name);

  /// Runs a change that saves a file. The first failure is told to the user, and play goes on.
  void saving(const std::function<void()>& change);
  /// The notice waits for `show_notices`, so that no change of screens hides or closes it unread.
  void tell(const Message& title, const Message& text);
  /// Opens the waiting notices, with the earliest on top.
  void show_notices();

  void push(std::unique_ptr<Screen> screen);
  /// A closed screen lives until the next frame, since its own button may have closed it.
  void close(const Screen& screen);
  void close_all_but(std::size_t count);

  [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  [[nodiscard]] std::size_t depth() const { return screens_.size(); }
  /// Whether the stack has changed since the last call. Destroys closed screens.
  bool take_change();

 private:
  Host& host_;
  Settings settings_;
  Library library_;
  Progress progress_;
  std::uint64_t runs_ = 0;
  bool told_of_failed_save_ = false;
  bool changed_ = false;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::vector<std::unique_ptr<Screen>> notices_;
};

}  // namespace mangala::view
