#include "editor/export/control.hpp"

#include "base/cancel.hpp"
#include "base/names.hpp"

namespace mangala::exports {

Message describe(const Headway& headway) {
  constexpr Names<Stage, 4> stage_names{{"checking", "wording", "laying-out", "drawing"}};
  return msg("export.progress." + stage_names.of(headway.stage))
      .with("done", static_cast<std::int64_t>(headway.done))
      .with("total", static_cast<std::int64_t>(headway.total));
}

Cancelled::Cancelled() : Error(msg("export.cancelled")) {}

void Control::stop_if_cancelled() const {
  if (is_cancelled(budget.cancel)) {
    throw Cancelled();
  }
}

void Control::reach(const Headway& headway) const {
  stop_if_cancelled();
  if (watch) {
    watch(headway);
  }
}

}  // namespace mangala::exports
