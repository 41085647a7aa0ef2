#pragma once

#include <optional>
#include <vector>

#include "screens/screen.hpp"

namespace mangala::view {

/// Opens a short round of the first of these steps, with follow-ups.
void open_practice(Context& context, const Message& title, std::vector<StepRef> steps,
                   const Action& on_finish = {});

/// Fresh boards on the weak rules that are due; empty if none is.
std::optional<Button> daily_review_button(Context& context);
/// Empty if no step's latest attempt had a mistake or a hint.
std::optional<Button> missed_steps_button(Context& context);
/// Opens the list of the rules and how well each is known; empty before the first answer.
std::optional<Button> mastery_button(Context& context);

}  // namespace mangala::view
