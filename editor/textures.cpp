#include "editor/textures.hpp"

#include <cstdint>
#include <utility>

#include "editor/glfw.hpp"
#include "platform/bitmap.hpp"

namespace mangala::editor {

ImTextureID GlTextures::texture_of(const Image& image, PixelSize size) {
  Texture& texture = textures_[{image.fingerprint(), size.width, size.height}];
  if (texture.name == 0) {
    const Bitmap bitmap = resized(bitmap_of(image), size);
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, size.width, size.height, 0, GL_BGRA_EXT,
                 GL_UNSIGNED_BYTE, bitmap.pixels.data());
  }
  texture.is_drawn = true;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is how ImGui's backend carries a texture's name.
  return reinterpret_cast<ImTextureID>(std::uintptr_t{texture.name});
}

void GlTextures::end_frame() {
  for (auto entry = textures_.begin(); entry != textures_.end();) {
    if (std::exchange(entry->second.is_drawn, false)) {
      ++entry;
    } else {
      glDeleteTextures(1, &entry->second.name);
      entry = textures_.erase(entry);
    }
  }
}

}  // namespace mangala::editor
