#pragma once

#include <string>

#include "editor/export/copies.hpp"

namespace mangala::exports {

struct WebPageOptions {
  Language language = Language::English;
  /// Starts in the device's language instead, if the lessons are written in it.
  bool follows_device = true;
  Copy copy = Copy::Pupils;
};

/// One HTML file that plays the lessons with no network. Throws Cancelled, and Error if the
/// runtime is not installed or that copy cannot be made.
std::string make_web_page(const Selection& selection, const WebPageOptions& options,
                          const Control& control);

/// The page that a live class gives every visitor. The pack only decides its language. Throws Error
/// if the runtime is not installed.
std::string make_class_page(const Pack& pack, const WebPageOptions& options);

/// How large the page is, and how to hand it out.
Message describe_web_page(const std::string& page);

}  // namespace mangala::exports
