#include "screens/games_preview.hpp"

#include <algorithm>
#include <utility>

#include "screens/app.hpp"
#include "screens/live_game_view.hpp"

namespace mangala::view {

struct GamesPreview::Wall {
  std::vector<Shared<live::Table>> tables;
  std::int64_t now = 0;
  std::map<int, int> votes;
  std::optional<live::MatchId> match;
  std::optional<int> pit;
};

namespace {

class WallScreen final : public Screen {
 public:
  WallScreen(Context& context, std::shared_ptr<GamesPreview::Wall> wall)
      : Screen(context), wall_(std::move(wall)) {}

  void update(double seconds) override {
    for (auto& each : views_) {
      each.second.advance(seconds);
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    const bool is_moving = std::any_of(views_.begin(), views_.end(),
                                       [](const auto& each) { return each.second.moving(); });
    return is_moving ? std::optional(0.0) : std::nullopt;
  }

  [[nodiscard]] bool needs_name_above() const override { return false; }

  void draw(Ui& ui) override {
    constexpr std::size_t most_at_once = 9;
    constexpr std::int64_t milliseconds_for_page = 15'000;
    const std::size_t count = wall_->tables.size();
    const std::size_t pages = std::max<std::size_t>((count + most_at_once - 1) / most_at_once, 1);
    const std::size_t each_page = (count + pages - 1) / pages;
    const std::size_t first =
        static_cast<std::size_t>(wall_->now / milliseconds_for_page) % pages * each_page;
    std::size_t columns = 1;
    while (columns * columns < each_page) {
      ++columns;
    }
    const std::size_t rows = std::max<std::size_t>((each_page + columns - 1) / columns, 1);
    const Rect area = ui.window().inset(ui.px(6));
    const float width = area.width / static_cast<float>(columns);
    const float height = area.height / static_cast<float>(rows);
    // A board that is out of sight is forgotten, so that it never replays old moves.
    std::map<live::MatchId, LiveGameView> before = std::exchange(views_, {});
    for (std::size_t place = 0; place < each_page && first + place < count; ++place) {
      const live::Table& table = *wall_->tables[first + place];
      const std::size_t row = place / columns;
      const Rect cell{area.x + width * static_cast<float>(place % columns),
                      area.y + height * static_cast<float>(row), width, height};
      LiveGameView& game = views_[table.id] = std::move(before[table.id]);
      draw_game(ui, game, table, cell.inset(ui.px(6)), "game." + std::to_string(first + place + 1));
    }
  }

 private:
  void draw_game(Ui& ui, LiveGameView& game, const live::Table& table, Rect box,
                 const std::string& id) const {
    game.show(table);
    game.votes = wall_->votes;
    game.on_tap = nullptr;
    if (!table.is_vote) {
      ui.tile(box, {id,
                    Message::joined(
                        {table.players[0].pupil.label(), table.players[1].pupil.label()}, " – "),
                    [wall = wall_, match = table.id] {
                      wall->match = match;
                    }});
    } else if (!table.is_over() && table.match.to_move() == Side::North) {
      game.on_tap = [wall = wall_](int pit) {
        wall->pit = pit;
      };
    }
    game.draw(ui, box.inset(ui.px(8)), wall_->now, id);
  }

  std::shared_ptr<GamesPreview::Wall> wall_;
  std::map<live::MatchId, LiveGameView> views_;
};

}  // namespace

GamesPreview::GamesPreview(JobRunner& jobs, Language language)
    : ScreenPreview(jobs, {}, language), wall_(std::make_shared<Wall>()) {
  Context& context = app().context();
  context.push(std::make_unique<WallScreen>(context, wall_));
}

void GamesPreview::show(std::vector<Shared<live::Table>> tables, std::int64_t now,
                        std::map<int, int> votes) {
  wall_->tables = std::move(tables);
  wall_->now = now;
  wall_->votes = std::move(votes);
}

std::optional<live::MatchId> GamesPreview::take_match() {
  return std::exchange(wall_->match, std::nullopt);
}

std::optional<int> GamesPreview::take_pit() {
  return std::exchange(wall_->pit, std::nullopt);
}

}  // namespace mangala::view
