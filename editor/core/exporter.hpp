#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/core/analysis.hpp"
#include "editor/core/file_request.hpp"
#include "editor/export/copies.hpp"
#include "editor/export/picture.hpp"
#include "editor/export/worksheets.hpp"

namespace mangala::editor {

enum class ExportKind : std::uint8_t { WebPage, Pack, Worksheets, Diagram, PhonePicture };
inline constexpr Names<ExportKind, 5> export_kind_names{
    {"web", "pack", "worksheets", "diagram", "phone"}};

constexpr bool is_of_one_step(ExportKind kind) {
  return kind == ExportKind::Diagram || kind == ExportKind::PhonePicture;
}

struct ExportChoices {
  ExportKind kind = ExportKind::WebPage;
  std::set<std::size_t> lessons;
  /// The step of a picture.
  Place place;
  Language language = Language::English;
  bool follows_device = true;
  exports::Copy copy = exports::Copy::Pupils;
  exports::Paper paper = exports::Paper::A4;
  exports::Parts parts = exports::Parts::SheetsAndKey;
  exports::Format format = exports::Format::Png;
  exports::Ink ink = exports::Ink::Colour;
};

/// One export: it is made in the background first, so that a pack with errors is refused before
/// anybody is asked for a file name.
class Exporter : public std::enable_shared_from_this<Exporter> {
 public:
  /// Starts with the whole pack, or for a picture with the selected step.
  Exporter(ExportKind kind, const Document& document, Language language);

  ExportChoices choices;

  void start(JobRunner& jobs);
  void stop();
  /// Once the export is made: where to save it. The request shares the exporter, whose dialog may
  /// be closed before a file is chosen.
  std::optional<FileRequest> take_file_request();

  [[nodiscard]] bool running() const { return job_.pending(); }
  [[nodiscard]] exports::Headway headway() const;
  /// What was saved, or why nothing was.
  [[nodiscard]] const Message& outcome() const { return outcome_; }
  [[nodiscard]] bool has_saved() const { return has_saved_; }
  [[nodiscard]] const std::vector<Finding>& errors() const { return errors_; }

 private:
  struct Progress;
  struct Product {
    std::string bytes;
    std::string extension;
    /// What to tell the teacher once it is saved.
    Message summary;
    std::vector<Message> notices;
    /// Goes into a file of its own, beside the worksheets.
    std::optional<exports::Pdf> key;
  };

  static Product make(const Pack& pack, const ExportChoices& wanted,
                      const exports::Control& control);
  [[nodiscard]] Message proposed_name() const;
  void save(const Product& product, const std::filesystem::path& file);

  Shared<Pack> pack_;
  std::shared_ptr<Progress> progress_;
  Job<Product> job_;
  Message outcome_;
  bool has_saved_ = false;
  std::vector<Finding> errors_;
};

}  // namespace mangala::editor
