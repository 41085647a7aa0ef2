#pragma once

#include <map>
#include <string>
#include <tuple>

#include "editor/ui/canvas.hpp"

namespace mangala::editor {

/// Needs the window's OpenGL context, which takes what is left with it.
class GlTextures final : public Textures {
 public:
  ImTextureID texture_of(const Image& image, PixelSize size) override;
  /// Frees those that the frame did not draw.
  void end_frame();

 private:
  struct Texture {
    unsigned name = 0;
    bool is_drawn = false;
  };

  std::map<std::tuple<std::string, int, int>, Texture> textures_;
};

}  // namespace mangala::editor
