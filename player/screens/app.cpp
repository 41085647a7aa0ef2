#include "screens/app.hpp"
#include "screens/enlarged.hpp"

#include "draw/layout.hpp"
#include "pack/file.hpp"
#include "screens/clocks.hpp"
#include "screens/live_screens.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// Most grading ends sooner than this, and a message that flashed by would only distract.
constexpr double waiting_shown_after = 0.25;
/// For saving what could not be saved.
constexpr double seconds_between_tries = 3;

bool may_act(const Input& input) {
  using Kind = Input::Kind;
  return input.kind == Kind::Press || input.kind == Kind::Key || input.kind == Kind::Text ||
         input.kind == Kind::Use;
}

/// In a field, Space is a letter, and Enter goes on to the next field or else to the main button.
Input as_typing(Input key, const Controls& controls) {
  if (key.key == Key::Space) {
    return Input::typed(" ");
  }
  const Item* const target = controls.target_of(key);
  if (target == nullptr || !target->has_caret) {
    return key;
  }
  for (const Item& item : controls.items()) {
    if (item.is_default) {
      return item.role == Role::TextField ? Input::of(Key::Tab)
                                          : Input{.kind = Input::Kind::Use, .text = item.id};
    }
  }
  return key;
}

/// Measures text and draws nothing, to lay a screen out between two inputs of one frame.
class Ruler final : public Canvas {
 public:
  explicit Ruler(Canvas& real) : real_(real) {}

  void fill_box(Rect /*box*/, float /*radius*/, Color /*color*/) override {}
  void gradient_box(Rect /*box*/, float /*radius*/, const Gradient& /*gradient*/) override {}
  void stroke_box(Rect /*box*/, float /*radius*/, float /*width*/, Color /*color*/) override {}
  void polygon(std::span<const Point> /*corners*/, Color /*color*/) override {}
  void polyline(std::span<const Point> /*points*/, float /*width*/, Color /*color*/) override {}
  void text(Point /*at*/, std::string_view /*words*/, Font /*font*/, Color /*color*/) override {}
  float measure(std::string_view words, Font font) override { return real_.measure(words, font); }
  void image(Rect /*box*/, const Image& /*image*/) override {}
  void push_clip(Rect /*box*/) override {}
  void pop_clip() override {}

 private:
  Canvas& real_;
};

}  // namespace

App::App(Host& host, std::vector<Shared<Pack>> shipped, Language usual_language)
    : context_(host, std::move(shipped)) {
  context_.language = context_.settings().language.value_or(usual_language);
}

void App::start() {
  has_pupils_ = true;
  context_.push(home_screen(context_));
  const Profiles profiles = load_profiles(context_.storage());
  context_.must_ask_who = !profiles.named.empty();
  if (context_.must_ask_who && !context_.class_mode) {
    context_.push(profiles_screen(context_));
  }
  context_.when_marked([] {});
  std::vector<Message> warnings = context_.library().warnings();
  warnings.push_back(Message::joined(profiles.warnings, "\n"));
  if (const Message all = Message::joined(warnings, "\n"); !all.empty()) {
    context_.tell(msg("notice.damaged"), all);
  }
}

void App::open_pack(std::string file_name, std::function<std::string()> read, std::string address) {
  if (context_.attendance() != nullptr) {
    return;
  }
  const auto load = [file_name = std::move(file_name),
                     read = std::move(read)](const std::atomic<bool>& /*cancel*/) {
    std::string bytes = read();
    try {
      Pack pack = load_pack(bytes);
      // The library and progress know a pack by its id.
      if (pack.id.empty()) {
        throw Error(msg("value.missing-key").with("key", "id"));
      }
      return Loaded{std::move(bytes), std::move(pack)};
    } catch (const Error& error) {
      throw Error(msg("file.cannot-open").with("file", file_name).with("cause", message_of(error)));
    }
  };
  openings_.push_back({std::move(address), {context_.host().jobs(), load}});
  stale_ = true;
}

void App::show_pack(const Shared<Pack>& pack, const std::string& address) {
  context_.close_all_but(1);
  context_.push(pack_screen(context_, pack));
  const std::optional<StepRef> step = find_step(pack, address);
  if (!step && !address.empty()) {
    context_.tell(title_of(*pack), msg("notice.no-step").with("address", address));
  }
  const Action go_on = [this, step] {
    context_.when_marked([this, step] {
      if (step) {
        open_lesson(context_, step->pack, step->lesson_index, step->step_index);
      }
    });
  };
  if (context_.must_ask_who && !context_.class_mode) {
    context_.push(profiles_screen(context_, go_on));
  } else {
    go_on();
  }
}

void App::add_to_library(const Loaded& loaded, const std::string& address) {
  Library& library = context_.library();
  library.reload(loaded.pack->id);
  const Action add = [this, loaded, address] {
    try {
      context_.library().add(loaded.pack, loaded.bytes);
    } catch (const Error& error) {
      context_.tell(title_of(*loaded.pack), message_of(error));
    }
    show_pack(loaded.pack, address);
  };
  const Arrival arrival = library.arrival_of(loaded.pack);
  if (arrival == Arrival::Welcome) {
    add();
    return;
  }
  const Pack& present = *library.packs()[find_by_id(library.packs(), loaded.pack->id).value()];
  context_.ask(notice_screen(context_, msg("library.replace-title"),
                             msg("library." + arrival_names.of(arrival))
                                 .with("present", title_of(present))
                                 .with("new", title_of(*loaded.pack)),
                             msg("library.replace"), add));
}

void App::finish_openings() {
  for (; !openings_.empty(); openings_.pop_front()) {
    stale_ = true;
    try {
      const std::optional<Loaded> loaded = openings_.front().loading.take();
      if (!loaded) {
        return;
      }
      add_to_library(*loaded, openings_.front().address);
    } catch (const Error& error) {
      opening_failures_.push_back(message_of(error));
    }
  }
  if (!opening_failures_.empty()) {
    context_.tell(msg("notice.cannot-open"),
                  Message::joined(std::exchange(opening_failures_, {}), "\n"));
  }
}

void App::refresh() {
  context_.refresh();
  stale_ = true;
}

void App::set_hidden(bool hidden) {
  if (std::exchange(hidden_, hidden) != hidden) {
    last_frame_.reset();
  }
  if (hidden && context_.top() != nullptr) {
    context_.top()->pause();
    context_.host().speak({});
  }
  refresh();
}

void App::reconnect() {
  if (Attendance* const attendance = context_.attendance()) {
    attendance->device().reconnect();
  }
}

bool App::catch_up() {
  const Screen* const before = context_.top();
  const bool was_waiting = context_.is_waiting();
  context_.refresh();
  const bool changed = context_.top() != before || context_.is_waiting() != was_waiting ||
                       context_.top()->catch_up();
  stale_ = true;
  update(0);
  return changed;
}

void App::update(double seconds) {
  const bool was_waiting = context_.is_waiting();
  finish_openings();
  follow_class();
  context_.update();
  // An update may open a screen, which then needs one of its own.
  for (Screen* updated = nullptr;
       !context_.is_waiting() && context_.top() != nullptr && context_.top() != updated;
       seconds = 0) {
    updated = context_.top();
    updated->catch_up();
    if (updated == context_.top()) {
      updated->update(seconds);
    }
    context_.update();
  }
  waited_ = context_.is_waiting() ? waited_ + seconds : 0;
  if (openings_.empty() && !context_.is_waiting()) {
    context_.show_notices();
  }
  const bool was_paused = std::exchange(was_paused_, is_paused());
  if (context_.take_change() || was_paused != was_paused_ || was_waiting != context_.is_waiting()) {
    controls_.reset();
    stale_ = true;
  }
}

bool App::follow_class() {
  return context_.attendance() != nullptr && context_.attendance()->update();
}

bool App::is_paused() const {
  return context_.attendance() != nullptr && context_.attendance()->is_paused();
}

void App::handle(Input input) {
  if (is_paused()) {
    controls_.handle(input);
    return;
  }
  Screen* const screen = context_.top();
  if (input.kind == Input::Kind::Key && screen->takes_text()) {
    input = as_typing(input, controls_);
  }
  if (openings_.empty() && !context_.is_waiting() && screen->intercept(input, controls_)) {
    stale_ = true;
    return;
  }
  const bool is_key = input.kind == Input::Kind::Key;
  if (is_key && input.key == Key::Escape) {
    if (!openings_.empty()) {
      openings_.clear();
    } else if (context_.is_waiting()) {
      context_.stop_waiting();
    } else if (const Action back = context_.way_back(*screen); back && context_.depth() > 1) {
      back();
    }
  } else if (!guard_.stops(input, controls_, now_) && !controls_.handle(input) &&
             (is_key || input.kind == Input::Kind::Text)) {
    screen->handle(input);
  }
  stale_ = stale_ || input.kind != Input::Kind::Move;
}

void App::draw(Canvas& canvas, Rect window) {
  const Settings& settings = context_.settings();
  const Theme& theme = settings.high_contrast ? high_contrast_theme() : standard_theme();
  const auto enlarge = [this](const Illustration& picture) {
    context_.push(enlarged_screen(context_, picture));
  };
  Ui ui(canvas, controls_, window, {&theme, context_.language, settings.text_scale(), enlarge});
  controls_.begin_frame();
  canvas.fill_box(window, 0, theme.page);
  if (!openings_.empty()) {
    const Action cancel = [this] {
      openings_.clear();
    };
    page(ui, msg("notice.opening"), cancel, [](Rect& /*column*/) {},
         {{"cancel", msg("nav.cancel"), cancel}});
  } else if (is_paused()) {
    draw_pause(ui, context_);
  } else if (context_.is_waiting()) {
    draw_waiting(ui);
  } else if (Screen* const screen = context_.top()) {
    const Attendance* const attendance = context_.attendance();
    if (attendance != nullptr && attendance->is_seated()) {
      draw_seat_strip(ui, context_);
    } else if (has_pupils_ &&
               (context_.class_mode || (attendance == nullptr && screen->needs_name_above()))) {
      draw_strip(ui);
    }
    if (const std::optional<ClockTime> left = context_.covered_clock()) {
      ui.line(ui.cut_strip(ui.line_height(TextKind::SmallBold)),
              {"time-left", minutes_and_seconds(*left), TextKind::SmallBold, theme.wrong,
               Align::Centre});
    }
    screen->draw(ui);
  }
  stale_ = controls_.overscrolled();
}

void App::draw_waiting(Ui& ui) {
  if (waited_ < waiting_shown_after) {
    return;
  }
  const Action cancel = [this] {
    context_.stop_waiting();
  };
  const auto content = [&](Rect& column) {
    ui.progress_bar(column.cut_top(ui.px(14)), context_.marker().part_done());
  };
  page(ui, msg("notice.marking"), cancel, content, {{"cancel", msg("nav.cancel"), cancel}});
}

void App::draw_strip(Ui& ui) {
  const Theme& theme = ui.theme();
  const bool is_saved = context_.is_saved();
  Label label{
      "pupil",
      Message::joined({is_saved ? Message() : msg("notice.unsaved"), context_.profile().label()},
                      " · "),
      TextKind::SmallBold, is_saved ? theme.accent : theme.wrong};
  Color fill = is_saved ? theme.accent_wash : theme.wrong_wash;
  if (context_.class_mode) {
    label = {"class-strip", msg("class.unsaved"), TextKind::SmallBold, theme.page};
    fill = theme.ink;
  }
  Rect strip = ui.cut_strip(ui.line_height(label.kind) + ui.px(2));
  ui.canvas().fill_box(strip, 0, fill);
  const float icon = strip.height;
  strip = strip.inset(ui.gap(), 0).no_wider_than(ui.text_width(label.text, label.kind) + icon + 1);
  draw_icon(ui.canvas(), context_.class_mode ? Icon::Easel : Icon::Person,
            strip.cut_left(icon).centre(), 0.6F * icon, *label.color);
  ui.line(strip, label);
}

void App::frame(Canvas& canvas, Rect window, double now) {
  now_ = now;
  if (!context_.is_saved() && now - last_try_to_save_ >= seconds_between_tries) {
    last_try_to_save_ = now;
    context_.storage().try_again();
  }
  if (follow_class()) {
    // It was aimed at the screen that the teacher has just taken away.
    inputs_.clear();
  }
  update(hidden_ ? 0 : now - last_frame_.value_or(now));
  last_frame_ = now;
  Ruler ruler(canvas);
  for (; !inputs_.empty() && context_.top() != nullptr; inputs_.pop_front()) {
    const Input& input = inputs_.front();
    // The input was aimed at the screen as it was, and nothing may be done on outdated knowledge.
    if (may_act(input) && catch_up()) {
      continue;
    }
    if (stale_ || input.kind != Input::Kind::Move) {
      draw(ruler, window);
    }
    handle(input);
    update(0);
  }
  inputs_.clear();
  draw(canvas, window);
}

std::optional<double> App::next_frame_in() const {
  if (!inputs_.empty() || stale_) {
    return 0;
  }
  if (context_.is_waiting()) {
    return waiting_shown_after / 2;
  }
  std::optional<double> wanted =
      context_.top() == nullptr ? std::nullopt : context_.top()->next_frame_in();
  const Attendance* const attendance = context_.attendance();
  for (const std::optional<double> own :
       {attendance != nullptr ? attendance->next_frame_in() : std::nullopt,
        until_figures_change(context_.covered_clock())}) {
    if (own) {
      wanted = std::min(wanted.value_or(*own), *own);
    }
  }
  return wanted || context_.is_saved() ? wanted : seconds_between_tries;
}

}  // namespace mangala::view
