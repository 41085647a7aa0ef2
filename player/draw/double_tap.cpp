#include "draw/double_tap.hpp"

#include <cmath>

namespace mangala::view {
namespace {

constexpr double double_tap_seconds = 0.5;
constexpr float double_tap_pixels = 24;

bool is_same_gesture(const Input& input, const Input& before) {
  if (input.kind == Input::Kind::Press) {
    const Point slip = input.at - before.at;
    return before.kind == Input::Kind::Release && std::hypot(slip.x, slip.y) < double_tap_pixels;
  }
  return input.kind != Input::Kind::Release && input.kind == before.kind &&
         input.key == before.key && input.text == before.text;
}

}  // namespace

bool DoubleTapGuard::stops(const Input& input, const Controls& controls, double now) {
  const Item* const target = controls.target_of(input);
  if (target == nullptr) {
    return false;
  }
  if (last_ && now - last_->time < double_tap_seconds && is_same_gesture(input, last_->input) &&
      !(target->repeats && target->id == last_->id)) {
    return true;
  }
  if (input.kind != Input::Kind::Press) {
    last_ = Use{input, target->id, now};
  }
  return false;
}

}  // namespace mangala::view
