#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "screens/screen.hpp"

namespace mangala::sdl {

/// A file chooser made of the player's own large buttons, which suits a touch board better than
/// the system's does. It starts in `folder`.
std::unique_ptr<view::Screen> chooser_screen(
    view::Context& context, std::filesystem::path folder,
    std::function<void(const std::filesystem::path&)> open);

}  // namespace mangala::sdl
