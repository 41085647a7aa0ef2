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
#include "editor/core/gradebook/class_picker.hpp"
#include "editor/core/gradebook/handout.hpp"
#include "editor/export/copies.hpp"
#include "editor/export/page_preview.hpp"
#include "editor/export/picture.hpp"
#include "editor/export/printer.hpp"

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
  /// The gradebook's class that it is for.
  std::optional<ClassKey> given_to;
  /// Of each test.
  std::size_t versions = 1;
  /// Their language is the one above.
  exports::WorksheetOptions sheets;
  exports::Format format = exports::Format::Png;
  exports::Ink ink = exports::Ink::Colour;
};

/// What the worksheets' dialog starts from when it is opened again, so that a key fits the sheets
/// that were printed before it.
struct PaperChoices {
  ExportChoices choices;
  /// The lessons' places may change in between.
  std::set<std::string> lesson_ids;
};

/// One export: it is made in the background first, so that a pack with errors is refused before
/// anybody is asked for a file name.
class Exporter : public std::enable_shared_from_this<Exporter> {
 public:
  /// Starts with the whole pack, but homework without its tests, and a picture with the step at
  /// that place.
  Exporter(ExportKind kind, const Shared<Pack>& pack, Language language, Place place = {});

  ExportChoices choices;
  /// Unset for a picture.
  std::shared_ptr<ClassPicker> classes;
  exports::PagePreview preview;
  bool is_preview_enlarged = false;
  /// When Print was last pressed, in the window's seconds.
  double print_pressed_at = 0;

  [[nodiscard]] const Shared<Pack>& pack() const { return pack_; }
  /// What pupils get by these choices. Of paper, only tests are marked.
  [[nodiscard]] Handout handout() const;
  [[nodiscard]] PaperChoices paper_choices() const;
  /// If none of their lessons is left, the lessons stay as they are.
  void resume(const PaperChoices& earlier);

  [[nodiscard]] bool shows_preview() const {
    return choices.kind == ExportKind::Worksheets && outcome_.empty();
  }
  [[nodiscard]] bool has_a_test() const;
  [[nodiscard]] exports::PaperOrder paper_order() const;
  /// Returns whether there is more to come, or something new to show.
  bool update_preview(JobRunner& jobs);
  /// Whether the preview has pages to show, even if newer ones are on their way.
  [[nodiscard]] bool has_pages() const;

  void start(JobRunner& jobs);
  /// Makes the sheets or the key, whichever the preview shows, for `hand_to`.
  void start_printing(JobRunner& jobs);
  void stop();
  /// Once the export is made: where to save it. The request shares the exporter, whose dialog may
  /// be closed before a file is chosen.
  std::optional<FileRequest> take_file_request();
  /// Once what is to be printed is made. Returns whether that was now.
  bool hand_to(exports::Printer& printer);

  [[nodiscard]] bool running() const { return job_.pending() || print_job_.pending(); }
  [[nodiscard]] exports::Headway headway() const;
  /// What was saved, or why nothing was.
  [[nodiscard]] const Message& outcome() const { return outcome_; }
  [[nodiscard]] bool has_saved() const { return has_saved_; }
  [[nodiscard]] bool has_printed() const { return has_printed_; }
  [[nodiscard]] const std::vector<Finding>& errors() const { return errors_; }

 private:
  struct Progress;
  struct Part {
    std::string bytes;
    /// What to tell the teacher once it is saved.
    Message summary;
  };
  struct Product {
    Part main;
    std::string extension;
    std::vector<Message> notices;
    /// Goes into a file of its own, beside the worksheets.
    std::optional<Part> key;
  };

  static Product make(const Pack& pack, const ExportChoices& wanted,
                      const exports::Control& control);
  static Product make_worksheets(const exports::Draft& draft, const exports::Control& control);
  /// Work that has been given up reports to the watcher that it had.
  exports::Watcher fresh_watcher();
  [[nodiscard]] std::string file_name(bool is_key, std::string_view extension) const;
  void save(const Product& product, const std::filesystem::path& file);

  Shared<Pack> pack_;
  std::shared_ptr<Progress> progress_;
  Job<Product> job_;
  Job<std::string> print_job_;
  Message outcome_;
  bool has_saved_ = false;
  bool has_printed_ = false;
  std::vector<Finding> errors_;
};

}  // namespace mangala::editor
