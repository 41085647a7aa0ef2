#include "editor/core/picture_import.hpp"

#include <cstdint>
#include <utility>

#include "editor/core/phrase.hpp"
#include "platform/bitmap.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t most_source_megabytes = 30;
constexpr int most_source_megapixels = 64;
/// Enough for a phone, a class's board, and half of a printed page.
constexpr int longest_kept_side = 1024;
/// A drawing stays sharp as a PNG. One that comes to more than this is a photograph.
constexpr std::size_t most_png_bytes = 250'000;
constexpr int jpeg_quality = 82;

}  // namespace

Image import_picture(const std::filesystem::path& file) {
  const auto refusal = [&](const char* key) {
    return phrase(key).with("file", file.filename().string());
  };
  const std::string bytes = read_file(file, most_source_megabytes << 20U);
  if (bytes.size() > most_source_megabytes << 20U) {
    throw Error(refusal("picture.too-many-bytes").with("most", int{most_source_megabytes}));
  }
  const std::optional<PixelSize> size = size_of_picture(bytes);
  if (size &&
      std::int64_t{size->width} * size->height > most_source_megapixels * std::int64_t{1'000'000}) {
    throw Error(refusal("picture.too-many-pixels").with("most", most_source_megapixels));
  }
  const std::optional<Bitmap> whole = size ? decoded_picture(bytes) : std::nullopt;
  if (!whole) {
    throw Error(refusal("picture.unreadable"));
  }
  const Bitmap bitmap = upright(scaled_down(*whole, longest_kept_side), bytes);
  const std::string png = bytes.starts_with("\x89PNG") ? as_png(bitmap) : "";
  const bool stays_png = !png.empty() && png.size() <= most_png_bytes;
  // Through the pack's own door, so that what is saved can be read again.
  return Image::from_data_url(
      Image::of_file(stays_png ? png : as_jpeg(bitmap, jpeg_quality)).data_url());
}

void PictureImport::start(JobRunner& runner, const Document& document, std::filesystem::path file) {
  lesson_id_ = document.lesson()->id;
  step_id_ = document.step()->id;
  job_ = Job<Image>(
      runner, [file = std::move(file)](const auto& /*cancelled*/) { return import_picture(file); });
}

bool PictureImport::is_awaited(const Document& document) const {
  return job_.pending() && document.lesson()->id == lesson_id_ && document.step()->id == step_id_;
}

bool PictureImport::deliver(Document& document) {
  const std::optional<Image> image = job_.take();
  if (!image) {
    return false;
  }
  Pack pack = document.pack();
  // The selection comes first, since a draft may have two steps of one id.
  const bool is_selected = document.step() != nullptr && document.lesson()->id == lesson_id_ &&
                           document.step()->id == step_id_;
  const auto lesson_index =
      is_selected ? document.place().lesson : find_by_id(pack.lessons, lesson_id_);
  Lesson lesson = lesson_index ? *pack.lessons[*lesson_index] : Lesson();
  const auto step_index = is_selected ? document.place().step : find_by_id(lesson.steps, step_id_);
  if (!lesson_index || !step_index) {
    throw Error(phrase("picture.step-gone"));
  }
  Step step = *lesson.steps[*step_index];
  step.kept.forget("picture");
  step.picture = Illustration{*image, step.picture.value_or(Illustration()).description};
  lesson.steps[*step_index] = std::move(step);
  pack.lessons[*lesson_index] = std::move(lesson);
  document.apply({phrase("field.picture")}, std::move(pack), document.place());
  return is_selected;
}

}  // namespace mangala::editor
