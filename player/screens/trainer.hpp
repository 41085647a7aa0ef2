#pragma once

#include <memory>

#include "learner/trainer.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

/// Shows the rating, and asks what to practise.
std::unique_ptr<Screen> trainer_screen(Context& context);

/// Sets one puzzle after another until the learner stops.
std::unique_ptr<Screen> training_screen(Context& context, Message title, TrainingFocus focus);

/// The library as the current learner knows it. In class mode nobody's attempts count.
Trainer current_trainer(Context& context);

}  // namespace mangala::view
