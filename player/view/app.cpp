#include "view/app.hpp"

#include "pack/file.hpp"
#include "view/layout.hpp"
#include "view/screens/screens.hpp"

namespace mangala::view {
namespace {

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
  void push_clip(Rect /*box*/) override {}
  void pop_clip() override {}

 private:
  Canvas& real_;
};

std::optional<StepRef> find_step(const Shared<Pack>& pack, const std::string& address) {
  const std::size_t slash = address.find('/');
  const std::optional<std::size_t> lesson = find_by_id(pack->lessons, address.substr(0, slash));
  if (!lesson || pack->lessons[*lesson]->steps.empty()) {
    return std::nullopt;
  }
  const std::optional<std::size_t> step =
      slash == std::string::npos
          ? 0
          : find_by_id(pack->lessons[*lesson]->steps, address.substr(slash + 1));
  return step ? std::optional(StepRef{pack, *lesson, *step}) : std::nullopt;
}

}  // namespace

App::App(Host& host, std::vector<Shared<Pack>> shipped, Language usual_language)
    : context_(host, std::move(shipped)) {
  context_.language = context_.settings().language.value_or(usual_language);
}

App::~App() {
  context_.close_all_but(0);
}

void App::start() {
  context_.push(home_screen(context_));
  if (Progress::profiles(context_.host().storage()).size() > 1) {
    context_.push(profiles_screen(context_));
  }
  std::vector<Message> warnings = context_.library().warnings();
  warnings.push_back(Message::joined(context_.progress().warnings(), "\n"));
  if (const Message all = Message::joined(warnings, "\n"); !all.empty()) {
    context_.tell(msg("notice.damaged"), all);
  }
}

void App::open_pack(std::string file_name, std::function<std::string()> read, std::string address) {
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

void App::open_step(const StepRef& step) {
  const Style style = context_.class_mode ? Style::Class : style_of(step.lesson());
  context_.push(lesson_screen(
      context_,
      {.steps = steps_of(step.pack, step.lesson_index), .first = step.step_index, .style = style}));
}

void App::show_pack(const Shared<Pack>& pack, const std::string& address) {
  // On a shared computer the question of who is playing still comes first.
  const bool asks_who = context_.top() != nullptr && context_.top()->asks_for_profile();
  context_.close_all_but(1);
  context_.push(pack_screen(context_, pack));
  if (const std::optional<StepRef> step = find_step(pack, address)) {
    open_step(*step);
  } else if (!address.empty()) {
    context_.tell(title_of(*pack), msg("notice.no-step").with("address", address));
  } else if (asks_who) {
    context_.push(profiles_screen(context_));
  }
}

void App::finish_openings() {
  for (; !openings_.empty(); openings_.pop_front()) {
    stale_ = true;
    try {
      const std::optional<Loaded> loaded = openings_.front().loading.take();
      if (!loaded) {
        return;
      }
      show_pack(loaded->pack, openings_.front().address);
      context_.saving([&] { context_.library().add(loaded->pack, loaded->bytes); });
    } catch (const Error& error) {
      opening_failures_.push_back(message_of(error));
    }
  }
  if (!opening_failures_.empty()) {
    context_.tell(msg("notice.cannot-open"),
                  Message::joined(std::exchange(opening_failures_, {}), "\n"));
  }
}

void App::update(double seconds) {
  finish_openings();
  // An update may open a screen, which then needs one of its own.
  for (Screen* updated = nullptr; context_.top() != nullptr && context_.top() != updated;
       seconds = 0) {
    updated = context_.top();
    updated->update(seconds);
  }
  if (openings_.empty()) {
    context_.show_notices();
  }
  if (context_.take_change()) {
    controls_.reset();
    stale_ = true;
  }
}

void App::handle(Input input) {
  Screen* const screen = context_.top();
  const bool is_key = input.kind == Input::Kind::Key;
  if (is_key && input.key == Key::Space && screen->takes_text()) {
    input = Input::typed(" ");
  }
  if (is_key && input.key == Key::Escape) {
    if (!openings_.empty()) {
      openings_.clear();
    } else if (context_.depth() > 1) {
      context_.close(*screen);
    }
  } else if (!controls_.handle(input) && (is_key || input.kind == Input::Kind::Text)) {
    screen->handle(input);
  }
  stale_ = stale_ || input.kind != Input::Kind::Move;
}

void App::draw(Canvas& canvas, Rect window) {
  const Settings& settings = context_.settings();
  const Theme& theme = settings.high_contrast ? high_contrast_theme() : standard_theme();
  Ui ui(canvas, controls_, window, {&theme, context_.language, settings.text_scale()});
  controls_.begin_frame();
  canvas.fill_box(window, 0, theme.page);
  if (!openings_.empty()) {
    const Action cancel = [this] {
      openings_.clear();
    };
    page(ui, msg("notice.opening"), cancel, [](Rect& /*column*/) {},
         {{"cancel", msg("nav.cancel"), cancel}});
  } else if (Screen* const screen = context_.top()) {
    screen->draw(ui);
  }
  stale_ = controls_.overscrolled();
}

void App::frame(Canvas& canvas, Rect window, double now) {
  update(now - last_frame_.value_or(now));
  last_frame_ = now;
  Ruler ruler(canvas);
  for (; !inputs_.empty() && context_.top() != nullptr; inputs_.pop_front()) {
    if (stale_ || inputs_.front().kind != Input::Kind::Move) {
      draw(ruler, window);
    }
    handle(inputs_.front());
    update(0);
  }
  inputs_.clear();
  draw(canvas, window);
}

std::optional<double> App::next_frame_in() const {
  if (!inputs_.empty() || stale_) {
    return 0;
  }
  return context_.top() == nullptr ? std::nullopt : context_.top()->next_frame_in();
}

}  // namespace mangala::view
