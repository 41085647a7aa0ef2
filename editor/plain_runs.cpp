#include "editor/plain_runs.hpp"

#include <cmath>

#include "editor/glfw.hpp"

namespace mangala::editor {
namespace {

/// In pixels. A smaller run gains less than its change of state costs.
constexpr float least_area = 1000;

class Triangles {
 public:
  Triangles(const ImDrawList& list, const ImDrawCmd& command) : list_(list), command_(command) {}

  /// Calls `take(part, passes)` on consecutive parts of the command, where `passes` says that it is
  /// a large run whose every corner passes the test.
  template <class Test, class Take>
  void split(const Test& test, const Take& take) const {
    const unsigned end = command_.IdxOffset + command_.ElemCount;
    unsigned rest = command_.IdxOffset;
    for (unsigned first = rest, last = rest; first < end; first = last += 3) {
      float area = 0;
      for (; last < end && test(corner(last)) && test(corner(last + 1)) && test(corner(last + 2));
           last += 3) {
        area += area_at(last);
      }
      if (area >= least_area) {
        take(part(rest, first), false);
        take(part(first, last), true);
        rest = last;
      }
    }
    take(part(rest, end), false);
  }

 private:
  [[nodiscard]] const ImDrawVert& corner(unsigned index) const {
    return list_.VtxBuffer[list_.IdxBuffer[static_cast<int>(index)]];
  }

  [[nodiscard]] float area_at(unsigned index) const {
    const ImVec2 a = corner(index).pos;
    const ImVec2 b = corner(index + 1).pos;
    const ImVec2 c = corner(index + 2).pos;
    return std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
  }

  [[nodiscard]] ImDrawCmd part(unsigned first, unsigned last) const {
    ImDrawCmd part = command_;
    part.IdxOffset = first;
    part.ElemCount = last - first;
    return part;
  }

  const ImDrawList& list_;
  const ImDrawCmd& command_;
};

ImDrawCmd calling(ImDrawCallback callback) {
  ImDrawCmd command;
  command.UserCallback = callback;
  return command;
}

void simplify(ImDrawList& list) {
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const auto is_plain = [white = atlas.TexUvWhitePixel](const ImDrawVert& corner) {
    return corner.uv.x == white.x && corner.uv.y == white.y;
  };
  const auto is_opaque = [](const ImDrawVert& corner) {
    return (corner.col & IM_COL32_A_MASK) == IM_COL32_A_MASK;
  };
  ImVector<ImDrawCmd> commands;
  const auto add = [&](const ImDrawCmd& part, bool covers) {
    if (covers) {
      commands.push_back(calling([](const ImDrawList*, const ImDrawCmd*) { glDisable(GL_BLEND); }));
      commands.push_back(part);
      commands.push_back(calling([](const ImDrawList*, const ImDrawCmd*) { glEnable(GL_BLEND); }));
    } else if (part.ElemCount > 0) {
      commands.push_back(part);
    }
  };
  for (const ImDrawCmd& command : list.CmdBuffer) {
    Triangles(list, command).split(is_plain, [&](ImDrawCmd part, bool needs_no_texture) {
      if (needs_no_texture) {
        // Texture 0 has no picture, and OpenGL then leaves the colours as they are.
        part.TextureId = nullptr;
        Triangles(list, part).split(is_opaque, add);
      } else {
        add(part, false);
      }
    });
  }
  list.CmdBuffer.swap(commands);
}

}  // namespace

void simplify_plain_runs(const ImDrawData& frame) {
  for (int index = 0; index < frame.CmdListsCount; ++index) {
    simplify(*frame.CmdLists[index]);
  }
}

}  // namespace mangala::editor
