#include "editor/core/exporter.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/letters.hpp"
#include "classroom/seal.hpp"
#include "editor/core/phrase.hpp"
#include "editor/export/web_page.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

/// Nobody is asked about the key's file, so it replaces nothing but an earlier export.
std::filesystem::path free_key_file(const std::filesystem::path& sheets, const std::string& word) {
  std::filesystem::path file = exports::key_file_beside(sheets, word);
  std::error_code unknown;
  for (int number = 2; exists(file, unknown) && !is_sealed(read_file(file)); ++number) {
    file = exports::key_file_beside(sheets, word + "-" + std::to_string(number));
  }
  return file;
}

}  // namespace

struct Exporter::Progress {
  std::mutex mutex;
  exports::Headway headway;
};

Exporter::Exporter(ExportKind kind, const Shared<Pack>& pack, Language language, Place place)
    : choices{.kind = kind, .place = place, .language = language},
      preview(pack),
      pack_(pack),
      progress_(std::make_shared<Progress>()) {
  const auto is_test = [](const Shared<Lesson>& lesson) {
    return lesson->mode == Mode::Test;
  };
  const bool spares_tests = kind == ExportKind::WebPage &&
                            !std::all_of(pack->lessons.begin(), pack->lessons.end(), is_test);
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    if (is_of_one_step(kind) ? lesson == place.lesson
                             : !spares_tests || !is_test(pack->lessons[lesson])) {
      choices.lessons.insert(lesson);
    }
  }
}

Handout Exporter::handout() const {
  Handout handout{.pack = pack_};
  for (const std::size_t index : choices.lessons) {
    const Lesson& lesson = *pack_->lessons[index];
    if (choices.kind != ExportKind::Worksheets || lesson.mode == Mode::Test) {
      handout.lessons.push_back(lesson.id);
    }
  }
  if (choices.copy == exports::Copy::Pupils && !handout.lessons.empty()) {
    handout.to = choices.given_to;
  }
  return handout;
}

PaperChoices Exporter::paper_choices() const {
  PaperChoices kept{choices};
  for (const std::size_t lesson : choices.lessons) {
    kept.lesson_ids.insert(pack_->lessons[lesson]->id);
  }
  return kept;
}

void Exporter::resume(const PaperChoices& earlier) {
  std::set<std::size_t> lessons;
  for (std::size_t lesson = 0; lesson < pack_->lessons.size(); ++lesson) {
    if (earlier.lesson_ids.contains(pack_->lessons[lesson]->id)) {
      lessons.insert(lesson);
    }
  }
  if (lessons.empty()) {
    lessons = choices.lessons;
  }
  choices = earlier.choices;
  choices.lessons = std::move(lessons);
}

Exporter::Product Exporter::make(const Pack& pack, const ExportChoices& wanted,
                                 const exports::Control& control) {
  const exports::Selection selection =
      select_lessons(pack, {wanted.lessons.begin(), wanted.lessons.end()}, control);
  if (wanted.kind == ExportKind::WebPage) {
    const std::string page =
        make_web_page(selection, {wanted.language, wanted.follows_device, wanted.copy}, control);
    return {{page, Message::joined(
                       {exports::describe_web_page(page), describe_copy(selection, wanted.copy)})},
            ".html",
            giveaway_notices(selection)};
  }
  if (wanted.kind == ExportKind::Pack) {
    return {{save_pack(copy_of(selection, wanted.copy)), describe_copy(selection, wanted.copy)},
            ".json",
            giveaway_notices(selection)};
  }
  const exports::StepPlace step{0, wanted.place.step};
  const exports::PictureOptions options{wanted.language, wanted.format, wanted.ink};
  const exports::Picture made = wanted.kind == ExportKind::Diagram
                                    ? make_slide_picture(diagram_of(selection, step), options)
                                    : make_phone_picture(selection, step, options);
  return {{made.bytes}, wanted.format == exports::Format::Svg ? ".svg" : ".png", made.notices};
}

Exporter::Product Exporter::make_worksheets(const exports::Draft& draft,
                                            const exports::Control& control) {
  const auto part_of = [&](const exports::Booklet& booklet) {
    return Part{pdf_of(booklet, control), booklet.summary};
  };
  const exports::Worksheets& made = *draft.worksheets;
  return {part_of(draft.booklet(false)), ".pdf", made.notices,
          made.sheets && made.key ? std::optional(part_of(*made.key)) : std::nullopt};
}

bool Exporter::has_a_test() const {
  return !choices.lessons.empty() &&
         exports::has_a_test(*pack_, {choices.lessons.begin(), choices.lessons.end()});
}

exports::PaperOrder Exporter::paper_order() const {
  exports::PaperOrder order{{choices.lessons.begin(), choices.lessons.end()},
                            has_a_test() ? choices.versions : 1,
                            choices.sheets};
  order.options.language = choices.language;
  return order;
}

bool Exporter::update_preview(JobRunner& jobs) {
  if (running() || choices.lessons.empty()) {
    preview.pause();
    return false;
  }
  const bool is_busy = preview.update(jobs, paper_order(), [this] { return fresh_watcher(); });
  has_printed_ = has_printed_ && !is_busy;
  return is_busy;
}

bool Exporter::has_pages() const {
  return !choices.lessons.empty() && preview.shown() && preview.failure().empty();
}

exports::Watcher Exporter::fresh_watcher() {
  progress_ = std::make_shared<Progress>();
  return [progress = progress_](const exports::Headway& headway) {
    const std::lock_guard lock(progress->mutex);
    progress->headway = headway;
  };
}

void Exporter::start(JobRunner& jobs) {
  stop();
  job_ = {jobs, [pack = pack_, wanted = choices, order = paper_order(), earlier = preview.draft(),
                 watch = fresh_watcher()](const std::atomic<bool>& cancel) {
            const exports::Control control{{.cancel = &cancel}, watch};
            return wanted.kind == ExportKind::Worksheets
                       ? make_worksheets(make_draft(*pack, order, earlier, control), control)
                       : make(*pack, wanted, control);
          }};
}

void Exporter::start_printing(JobRunner& jobs) {
  stop();
  print_job_ = {jobs, [pack = pack_, order = paper_order(), earlier = preview.draft(),
                       is_key = preview.wanted.is_of_key,
                       watch = fresh_watcher()](const std::atomic<bool>& cancel) {
                  const exports::Control control{{.cancel = &cancel}, watch};
                  return pdf_of(make_draft(*pack, order, earlier, control).booklet(is_key),
                                control);
                }};
}

void Exporter::stop() {
  job_.cancel();
  print_job_.cancel();
  preview.pause();
  outcome_ = {};
  has_saved_ = false;
  has_printed_ = false;
  errors_.clear();
}

exports::Headway Exporter::headway() const {
  const std::lock_guard lock(progress_->mutex);
  return progress_->headway;
}

std::optional<FileRequest> Exporter::take_file_request() {
  try {
    if (const std::optional<Product> product = job_.take()) {
      const Message title = phrase("export." + export_kind_names.of(choices.kind) + ".title");
      return FileRequest{
          .use = FileUse::Save,
          .title = title,
          .filter = title,
          .extensions = {product->extension},
          .name = file_name(choices.sheets.parts == exports::Parts::Key, product->extension),
          .then = std::bind_front(&Exporter::save, shared_from_this(), *product)};
    }
  } catch (const exports::Refused& refusal) {
    outcome_ = phrase("export.refused");
    for (const Problem& error : refusal.errors) {
      errors_.push_back(finding_of(*pack_, error));
    }
  } catch (const Error& error) {
    outcome_ = message_of(error);
  }
  return std::nullopt;
}

bool Exporter::hand_to(exports::Printer& printer) {
  try {
    if (const std::optional<std::string> pdf = print_job_.take()) {
      printer.open(file_name(preview.wanted.is_of_key, ".pdf"), *pdf);
      has_printed_ = true;
      return true;
    }
  } catch (const Error& error) {
    outcome_ = message_of(error);
  }
  return false;
}

std::string Exporter::file_name(bool is_key, std::string_view extension) const {
  const bool is_one_of_many = choices.lessons.size() == 1 && pack_->lessons.size() > 1;
  std::vector<Message> parts{is_one_of_many ? title_of(*pack_->lessons[*choices.lessons.begin()])
                                            : title_of(*pack_)};
  if (is_of_one_step(choices.kind)) {
    parts.push_back(Message::literal(std::to_string(ordinal(choices.place.step))));
  }
  if (is_key) {
    parts.push_back(phrase("export.key-name"));
  }
  if (choices.copy == exports::Copy::Teachers) {
    parts.push_back(phrase("export.teachers-name"));
  } else if (choices.kind == ExportKind::Pack) {
    parts.push_back(phrase("export.pupils-name"));
  }
  return file_name_for(Message::joined(std::move(parts)).in(choices.language), extension);
}

void Exporter::save(const Product& product, const std::filesystem::path& file) {
  std::vector<Message> lines;
  const auto save_part = [&lines](const std::filesystem::path& path, const Part& part) {
    write_file_atomically(path, part.bytes);
    lines.push_back(
        Message::joined({msg("export.saved").with("file", path.string()), part.summary}));
  };
  save_part(file, product.main);
  if (product.key) {
    const std::string word = safe_file_stem(phrase("export.key-name").in(choices.language));
    save_part(free_key_file(file, word), *product.key);
  }
  lines.insert(lines.end(), product.notices.begin(), product.notices.end());
  outcome_ = Message::joined(std::move(lines), "\n");
  has_saved_ = true;
}

}  // namespace mangala::editor
