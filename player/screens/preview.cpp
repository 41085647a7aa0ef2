#include "screens/preview.hpp"

#include "screens/analysis.hpp"
#include "screens/app.hpp"
#include "screens/compare.hpp"
#include "screens/screens.hpp"

namespace mangala::view {

struct ScreenPreview::Parts final : Host {
  Parts(JobRunner& job_runner, const Shared<Pack>& pack, Language language,
        std::shared_ptr<Storage> given)
      : runner(job_runner),
        files(given ? std::move(given) : std::make_shared<MemoryStorage>()),
        app(*this, {pack}, language) {
    app.context().is_hosted = true;
  }

  JobRunner& jobs() override { return runner; }
  Storage& storage() override { return *files; }

  bool copy_text(const std::string& text) override {
    if (clipboard.write != nullptr) {
      clipboard.write(text);
    }
    return clipboard.write != nullptr;
  }
  bool can_paste() override { return clipboard.read != nullptr; }
  std::string pasted_text() override { return clipboard.read(); }

  Clipboard clipboard;
  JobRunner& runner;
  std::shared_ptr<Storage> files;
  App app;
};

ScreenPreview::ScreenPreview(JobRunner& jobs, const Shared<Pack>& pack, Language language,
                             std::shared_ptr<Storage> storage)
    : parts_(std::make_unique<Parts>(jobs, pack, language, std::move(storage))) {}

ScreenPreview::~ScreenPreview() = default;

void ScreenPreview::input(Input input) {
  parts_->app.input(std::move(input));
}

void ScreenPreview::frame(Canvas& canvas, Rect area, double now) {
  canvas.push_clip(area);
  parts_->app.frame(canvas, area, now);
  canvas.pop_clip();
}

std::optional<double> ScreenPreview::next_frame_in() const {
  return parts_->app.next_frame_in();
}

bool ScreenPreview::closed() const {
  return parts_->app.context().top() == nullptr;
}

const Controls& ScreenPreview::controls() const {
  return parts_->app.controls();
}

void ScreenPreview::use(Clipboard clipboard) {
  parts_->clipboard = clipboard;
}

App& ScreenPreview::app() {
  return parts_->app;
}

LessonPreview::LessonPreview(JobRunner& jobs, const Shared<Pack>& pack, std::size_t lesson,
                             std::size_t step, Language language)
    : ScreenPreview(jobs, pack, language) {
  Context& context = app().context();
  context.push(lesson_screen(context, {.steps = steps_of(pack, lesson), .first = step}));
}

ComparePreview::ComparePreview(JobRunner& jobs, const Shared<Pack>& pack,
                               std::vector<RulesSpec> rules,
                               const std::optional<Position>& position, Language language)
    : ScreenPreview(jobs, pack, language) {
  Context& context = app().context();
  context.push(compare_screen_of(context, std::move(rules), position));
}

AnalysisPreview::AnalysisPreview(JobRunner& jobs, const Shared<Pack>& pack, Language language,
                                 std::shared_ptr<Storage> storage)
    : ScreenPreview(jobs, pack, language, std::move(storage)) {}

void AnalysisPreview::open(const GameRecord& game, Side bottom,
                           const std::array<Message, 2>& names) {
  app().context().close_all_but(0);
  open_analysis(app().context(), game, {.shown = 0, .bottom = bottom, .names = names});
}

void AnalysisPreview::set_language(Language language) {
  app().context().language = language;
}

const Study* AnalysisPreview::study() {
  return study_on(app().context().top());
}

}  // namespace mangala::view
