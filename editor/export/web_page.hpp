#pragma once

#include <string>

#include "editor/export/selection.hpp"

namespace mangala::exports {

struct WebPageOptions {
  Language language = Language::English;
  /// Starts in the device's language instead, if the lessons are written in it.
  bool follows_device = true;
};

/// One HTML file that plays the lessons with no network. Throws Cancelled, and Error if the
/// runtime is not installed.
std::string make_web_page(const Selection& selection, const WebPageOptions& options,
                          const Control& control);

/// How large the page is, and how to hand it out.
Message describe_web_page(const std::string& page);

}  // namespace mangala::exports
