#include "screens/class_mode.hpp"

#include "screens/screens.hpp"

namespace mangala::view {

Button class_mode_button(Context& context, std::string id) {
  const Action toggle = [&context] {
    context.class_mode = !context.class_mode;
    context.teams = {};
    context.must_ask_who = !load_profiles(context.storage()).named.empty();
    if (context.must_ask_who && !context.class_mode) {
      context.push(profiles_screen(context));
    }
  };
  return {std::move(id), msg(context.class_mode ? "class.leave" : "home.class"), toggle,
          ButtonKind::Normal, context.class_mode ? Icon::Cross : Icon::Easel};
}

}  // namespace mangala::view
