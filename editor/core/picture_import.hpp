#pragma once

#include <filesystem>
#include <string>

#include "base/job.hpp"
#include "editor/core/document.hpp"

namespace mangala::editor {

/// A PNG or JPEG file as a pack keeps it: upright, scaled down, and with nothing but its pixels.
/// Throws Error.
Image import_picture(const std::filesystem::path& file);

/// A picture on its way to a step. The author may go on working meanwhile.
class PictureImport {
 public:
  /// For the selected step.
  void start(JobRunner& runner, const Document& document, std::filesystem::path file);
  void cancel() { job_.cancel(); }
  [[nodiscard]] bool is_under_way() const { return job_.pending(); }
  /// Whether one is on its way to the selected step.
  [[nodiscard]] bool is_awaited(const Document& document) const;
  /// Gives the step its picture, if that is ready. Returns whether it went to the selected step.
  /// Throws Error.
  bool deliver(Document& document);

 private:
  Job<Image> job_;
  std::string lesson_id_;
  std::string step_id_;
};

}  // namespace mangala::editor
