#include "screens/together_preview.hpp"

#include "screens/app.hpp"
#include "screens/screens.hpp"

namespace mangala::view {

TogetherPreview::TogetherPreview(JobRunner& jobs, const Shared<Pack>& pack,
                                 const live::Setting& start, Language language,
                                 std::function<void(const live::Setting&)> tell)
    : ScreenPreview(jobs, pack, language),
      audience_(std::make_shared<Audience>(Audience{start, std::move(tell)})) {
  const std::size_t lesson = find_by_id(pack->lessons, start.lesson).value();
  Context& context = app().context();
  context.class_mode = true;
  context.push(lesson_screen(
      context, {.steps = steps_of(pack, lesson),
                .first = find_by_id(pack->lessons[lesson]->steps, start.step).value_or(0),
                .audience = audience_}));
}

}  // namespace mangala::view
