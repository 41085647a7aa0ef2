#include "platform/bitmap.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {

void try_picture(std::string_view bytes) {
  // A larger one only takes longer.
  constexpr int longest_side = 512;
  const std::optional<PixelSize> size = size_of_picture(bytes);
  if (!size || size->width > longest_side || size->height > longest_side) {
    return;
  }
  if (const std::optional<Bitmap> whole = decoded_picture(bytes)) {
    require(whole->width == size->width && whole->height == size->height,
            "a picture has the size that was checked");
    const std::string kept = as_png(upright(scaled_down(*whole, 16), bytes));
    require(!Image::from_data_url(Image::of_file(kept).data_url()).empty(), "a pack can hold it");
  }
}

}  // namespace mangala::fuzz
