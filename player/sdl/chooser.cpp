#include "sdl/chooser.hpp"

#include <tuple>

#include "base/unicode.hpp"
#include "draw/layout.hpp"
#include "platform/system.hpp"

namespace mangala::sdl {
namespace {

namespace fs = std::filesystem;
using namespace view;

struct Entry {
  fs::path path;
  bool is_folder = false;
};

/// Packs first, then folders, each by name.
std::vector<Entry> entries_of(const fs::path& folder) {
  std::vector<Entry> entries;
  std::error_code failure;
  for (fs::directory_iterator each(folder, failure); !failure && each != fs::directory_iterator();
       each.increment(failure)) {
    std::error_code ignored;
    const Entry entry{each->path(), each->is_directory(ignored)};
    const std::string name = ascii_lower(entry.path.filename().string());
    if (!name.starts_with('.') && (entry.is_folder || name.ends_with(".json"))) {
      entries.push_back(entry);
    }
  }
  std::sort(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
    return std::tie(left.is_folder, left.path) < std::tie(right.is_folder, right.path);
  });
  return entries;
}

class ChooserScreen final : public Screen {
 public:
  ChooserScreen(Context& context, fs::path folder, std::function<void(const fs::path&)> open)
      : Screen(context), home_(std::move(folder)), open_(std::move(open)) {
    enter(home_);
  }

  void draw(Ui& ui) override {
    if (std::exchange(entered_, false)) {
      ui.controls().scroll_to_top("page");
    }
    const auto content = [&](Rect& column) {
      ui.paragraph(column, {"folder", Message::literal(folder_.string()), TextKind::Body,
                            ui.theme().soft_ink});
      column.cut_top(ui.gap());
      if (entries_.empty()) {
        ui.paragraph(column, {"empty", msg("chooser.empty")});
      }
      grid(ui, column, entries_.size(), ui.px(320), ui.target(),
           [&](std::size_t index, Rect cell) { draw_entry(ui, cell, entries_[index]); });
    };
    const Action up = folder_ == folder_.root_path() ? Action() : entering(folder_.parent_path());
    page(ui, msg("notice.choose-pack"), go_back(), content,
         {{"up", msg("chooser.up"), up},
          {"home", msg("chooser.home"), entering(home_)},
          {"drives", msg("chooser.drives"), entering(removable_drives_folder())}});
  }

 private:
  void enter(const fs::path& folder) {
    folder_ = folder;
    entries_ = entries_of(folder_);
    entered_ = true;
  }

  Action entering(const fs::path& folder) {
    return [this, folder] {
      enter(folder);
    };
  }

  void draw_entry(Ui& ui, Rect cell, const Entry& entry) {
    const std::string id = "file." + entry.path.filename().string();
    const Message name = Message::literal(entry.path.filename().string());
    const Action open = [this, file = entry.path] {
      context().close(*this);
      open_(file);
    };
    ui.tile(cell, {id, name, entry.is_folder ? entering(entry.path) : open,
                   entry.is_folder ? ButtonKind::Normal : ButtonKind::Chosen});
    Rect inside = cell.inset(ui.px(18), 0);
    if (entry.is_folder) {
      draw_icon(ui.canvas(), Icon::Forward, inside.cut_right(ui.px(20)).centre(), ui.px(18),
                ui.theme().soft_ink);
    }
    ui.line(inside, {id + ".name", name, entry.is_folder ? TextKind::Body : TextKind::Bold});
  }

  fs::path home_;
  std::function<void(const fs::path&)> open_;
  fs::path folder_;
  std::vector<Entry> entries_;
  bool entered_ = false;
};

}  // namespace

std::unique_ptr<view::Screen> chooser_screen(view::Context& context, fs::path folder,
                                             std::function<void(const fs::path&)> open) {
  return std::make_unique<ChooserScreen>(context, std::move(folder), std::move(open));
}

}  // namespace mangala::sdl
