#include "editor/core/versions_preview.hpp"

namespace mangala::editor {

VersionsPreview::VersionsPreview(JobRunner& jobs, const Document& document)
    : rules_(lesson_rules(document.pack(), *document.lesson())), steps_(document.lesson()->steps) {
  const Place place = document.place();
  const std::vector<StepRef> steps =
      place.level == Level::Step ? std::vector{StepRef{document.pack(), place.lesson, place.step}}
                                 : steps_of(document.pack(), place.lesson);
  job_ = {jobs, [steps](const std::atomic<bool>& cancel) {
            std::vector<PaperVersions> found;
            for (std::size_t index = 0; index < steps.size() && !cancel; ++index) {
              const Budget budget{.cancel = &cancel};
              if (const auto question = question_at(steps[index], budget); question.is_marked()) {
                found.push_back(deal_on_paper(question, budget));
              }
            }
            return found;
          }};
}

bool VersionsPreview::is_of(const Document& document) const {
  const Lesson& lesson = *document.lesson();
  return rules_ == lesson_rules(document.pack(), lesson) && steps_ == lesson.steps;
}

const std::vector<PaperVersions>* VersionsPreview::versions() {
  if (std::optional<std::vector<PaperVersions>> found = job_.take()) {
    versions_ = std::move(*found);
  }
  return job_.pending() ? nullptr : &versions_;
}

}  // namespace mangala::editor
