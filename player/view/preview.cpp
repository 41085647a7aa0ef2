#include "view/preview.hpp"

#include "view/app.hpp"

namespace mangala::view {

struct LessonPreview::Parts final : Host {
  Parts(JobRunner& job_runner, const Shared<Pack>& pack, Language language)
      : runner(job_runner), app(*this, {pack}, language) {}

  JobRunner& jobs() override { return runner; }
  Storage& storage() override { return memory; }

  JobRunner& runner;
  MemoryStorage memory;
  App app;
};

LessonPreview::LessonPreview(JobRunner& jobs, const Shared<Pack>& pack, std::size_t lesson,
                             std::size_t step, Language language)
    : parts_(std::make_unique<Parts>(jobs, pack, language)) {
  parts_->app.open_step({pack, lesson, step});
}

LessonPreview::~LessonPreview() = default;

void LessonPreview::input(Input input) {
  parts_->app.input(std::move(input));
}

void LessonPreview::frame(Canvas& canvas, Rect area, double now) {
  canvas.push_clip(area);
  parts_->app.frame(canvas, area, now);
  canvas.pop_clip();
}

std::optional<double> LessonPreview::next_frame_in() const {
  return parts_->app.next_frame_in();
}

bool LessonPreview::closed() const {
  return parts_->app.context().top() == nullptr;
}

const Controls& LessonPreview::controls() const {
  return parts_->app.controls();
}

}  // namespace mangala::view
