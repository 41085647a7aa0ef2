#include "draw/board.hpp"
#include "draw/layout.hpp"
#include "learner/standings.hpp"
#include "screens/analysis.hpp"
#include "screens/class_mode.hpp"
#include "screens/compare.hpp"
#include "screens/games.hpp"
#include "screens/live_attendance.hpp"
#include "screens/practice.hpp"
#include "screens/screens.hpp"
#include "screens/trainer.hpp"

namespace mangala::view {
namespace {

enum class Shelf : std::uint8_t { Courses, OtherGames, PuzzleSets };
constexpr Names<Shelf, 3> shelf_names{{"courses", "other-games", "puzzles"}};

RuleSet rules_of(const Pack& pack) {
  return pack.rules ? pack.rules->rule_set() : RuleSet();
}

class HomeScreen final : public Screen {
 public:
  using Screen::Screen;

  [[nodiscard]] bool needs_name_above() const override { return false; }

  void draw(Ui& ui) override {
    Rect area = ui.window().inset(ui.gap(), 0).no_wider_than(ui.px(1040));
    draw_header(ui, area.cut_top(ui.target() + 2 * ui.gap()));
    ui.scroll("page", area.inset(ui.px(2), 0), [&](Rect& column) {
      column.cut_top(ui.px(6));
      draw_continue(ui, column);
      draw_unfinished_game(ui, column);
      button_rows(ui, column, activities(ui));
      column.cut_top(ui.gap());
      for (const Shelf shelf : shelf_names.values()) {
        draw_packs(ui, column, shelf);
      }
    });
  }

 private:
  void draw_header(Ui& ui, Rect bar) {
    const auto place = [&](const Button& button) {
      const Rect box = bar.cut_right(std::min(ui.button_width(button), bar.width * 0.55F));
      ui.button(Rect::around(box.centre(), box.width, ui.target()), button);
      bar.cut_right(ui.px(8));
    };
    place({"settings", msg("settings.title"),
           [this] { context().push(settings_screen(context())); }, ButtonKind::Normal, Icon::Menu,
           ui.narrow()});
    if (!context().class_mode) {
      place({"profile", context().profile().label(),
             [this] { context().push(profiles_screen(context())); }, ButtonKind::Normal,
             Icon::Person});
    }
    if (!ui.phone()) {
      place(class_mode_button(context(), "class-mode"));
    }
    ui.heading(bar,
               {"title", msg(ui.narrow() ? "home.short-title" : "home.title"), TextKind::Title});
  }

  void draw_continue(Ui& ui, Rect& column) {
    // A few puzzles in the trainer should not lead a learner away from an unfinished course.
    std::vector<Shared<Pack>> courses = context().library().packs();
    std::erase_if(courses, [](const Shared<Pack>& pack) { return is_puzzle_set(*pack); });
    std::optional<StepRef> next = where_to_continue(context().progress(), courses);
    if (!next) {
      next = where_to_continue(context().progress(), packs_on(Shelf::PuzzleSets));
    }
    const float padding = ui.px(ui.narrow() ? 18 : 30);
    const float button_height = ui.target() * 1.35F;
    const float text_height = ui.line_height(TextKind::Body) + ui.line_height(TextKind::Title);
    const Rect box = column.cut_top(text_height + button_height + ui.gap() + 2 * padding);
    column.cut_top(ui.gap());
    ui.card(box);
    Rect inside = box.inset(padding);
    if (!ui.narrow()) {
      const BoardLayout layout(inside.cut_right(inside.width * 0.5F),
                               {.labels = false, .least_text_size = ui.px(13)});
      draw_board(ui.canvas(), layout, {Stones(start_position(RuleSet()))}, ui.theme(),
                 ui.language());
      inside.cut_right(2 * ui.gap());
    }

    if (context().class_mode || !next) {
      const std::string key = context().class_mode ? "home.class" : "home.all-done";
      ui.paragraph(inside, {"next-lesson", msg(key), TextKind::Headline});
      ui.paragraph(inside, {"next-pack", msg(key + "-text"), TextKind::Body, ui.theme().soft_ink});
      return;
    }
    ui.line(inside.cut_top(ui.line_height(TextKind::Body)),
            {"next-pack", title_of(*next->pack), TextKind::Body, ui.theme().soft_ink});
    ui.line(inside.cut_top(ui.line_height(TextKind::Title)),
            {"next-lesson", title_of(next->lesson()), TextKind::Title});
    const Action resume = [this, step = *next] {
      context().push(pack_screen(context(), step.pack));
      open_lesson(context(), step.pack, step.lesson_index);
    };
    const bool has_begun = !context().workbook().log().by_pack.empty();
    ui.button(
        inside.cut_bottom(button_height),
        {"continue", msg(has_begun ? "home.continue" : "home.start"), resume, ButtonKind::Primary});
  }

  void draw_unfinished_game(Ui& ui, Rect& column) {
    const std::optional<Match> match = match_to_resume(context());
    if (!match) {
      return;
    }
    const Rect box = column.cut_top(ui.line_height(TextKind::Bold) +
                                    ui.line_height(TextKind::Small) + ui.px(24));
    column.cut_top(ui.gap());
    const Action resume = [this, match] {
      context().push(new_game_screen(context()));
      context().push(game_screen(context(), *match));
    };
    ui.tile(box, {"resume", msg("new-game.resume"), resume, ButtonKind::Chosen});
    Rect inside = box.inset(ui.px(ui.narrow() ? 18 : 30), ui.px(12));
    draw_icon(ui.canvas(), Icon::Forward, inside.cut_right(ui.px(24)).centre(), ui.px(22),
              ui.theme().accent);
    ui.line(inside.cut_top(ui.line_height(TextKind::Bold)),
            {"resume.title", msg("new-game.resume"), TextKind::Bold, ui.theme().accent});
    const MatchSettings& settings = match->settings();
    const Message against = msg("new-game.opponent." + opponent_names.of(settings.opponent));
    ui.line(inside, {"resume.game", Message::joined({game_name(settings.rules), against}, " · "),
                     TextKind::Small, ui.theme().soft_ink});
  }

  Button opener(const std::string& id, std::unique_ptr<Screen> (*screen)(Context&)) {
    return {id, msg("home." + id), [this, screen] {
              context().push(screen(context()));
            }};
  }

  std::vector<Button> activities(const Ui& ui) {
    std::vector<Button> buttons{opener("play", new_game_screen), opener("trainer", trainer_screen)};
    for (const std::optional<Button>& own :
         {daily_review_button(context()), missed_steps_button(context()),
          mastery_button(context())}) {
      if (own) {
        buttons.push_back(*own);
      }
    }
    buttons.push_back({"analysis", msg("analysis.title"), [this] {
                         open_saved_board(context());
                       }});
    buttons.push_back(opener("compare", compare_screen));
    buttons.push_back({"open-pack", msg("home.open"), [this] {
                         context().host().choose_pack();
                       }});
    if (context().host().can_join_classes() && !context().class_mode) {
      buttons.push_back({"join", msg("live.join"), [this] {
                           context().join_class({});
                         }});
    }
    if (ui.phone()) {
      buttons.insert(context().class_mode ? buttons.begin() : buttons.end(),
                     class_mode_button(context(), "class-mode"));
    }
    return buttons;
  }

  /// What a teacher has given, such as a page's only pack, is a course whatever its game.
  Shelf shelf_of(const Shared<Pack>& pack) {
    if (is_puzzle_set(*pack)) {
      return Shelf::PuzzleSets;
    }
    const Library& library = context().library();
    const bool is_given = library.was_added(pack) || pack == library.packs().front();
    return is_given || rules_of(*pack) == RuleSet() ? Shelf::Courses : Shelf::OtherGames;
  }

  std::vector<Shared<Pack>> packs_on(Shelf shelf) {
    std::vector<Shared<Pack>> packs = context().library().packs();
    std::erase_if(packs, [&](const Shared<Pack>& pack) { return shelf_of(pack) != shelf; });
    return packs;
  }

  void draw_packs(Ui& ui, Rect& column, Shelf shelf) {
    const std::vector<Shared<Pack>> packs = packs_on(shelf);
    if (packs.empty()) {
      return;
    }
    const std::string heading = "home." + shelf_names.of(shelf);
    ui.line(column.cut_top(ui.target()), {heading, msg(heading), TextKind::Headline});
    const float height =
        ui.line_height(TextKind::Headline) + 3 * ui.line_height(TextKind::Small) + ui.px(68);
    const float least_width = packs.size() == 1 ? column.width : ui.px(400);
    grid(ui, column, packs.size(), least_width, height,
         [&](std::size_t index, Rect cell) { draw_pack(ui, cell, packs[index]); });
  }

  void draw_pack(Ui& ui, Rect cell, const Shared<Pack>& pack) {
    const std::string id = "pack." + pack->id;
    ui.tile(cell, {id, title_of(*pack), [this, pack] {
                     context().push(pack_screen(context(), pack));
                   }});
    if (!ui.is_visible(cell)) {
      return;
    }
    Rect inside = cell.inset(ui.px(22), ui.px(16));
    ui.line(inside.cut_top(ui.line_height(TextKind::Headline)),
            {id + ".title", title_of(*pack), TextKind::Headline});
    if (!context().class_mode) {
      const Standings standings = pack_standings(context().progress(), pack);
      ui.progress_bar(inside.cut_bottom(ui.px(12)), standings.part_done());
      inside.cut_bottom(ui.px(8));
      Rect row = inside.cut_bottom(ui.line_height(TextKind::Small));
      const Message earned =
          msg("home.stars").with("stars", standings.stars).with("most", standings.stars_to_earn);
      ui.line(row.cut_right(ui.text_width(earned, TextKind::SmallBold)),
              {id + ".stars", earned, TextKind::SmallBold});
      draw_icon(ui.canvas(), Icon::Star, row.cut_right(row.height * 1.2F).centre(),
                row.height * 0.8F, ui.theme().star);
      ui.line(row, {id + ".progress",
                    msg("home.steps").with("done", standings.done).with("total", standings.total),
                    TextKind::SmallBold, ui.theme().accent});
    }
    ui.excerpt(inside, {id + ".description", Message::authored(pack->description), TextKind::Small,
                        ui.theme().soft_ink});
  }
};

}  // namespace

std::unique_ptr<Screen> home_screen(Context& context) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace mangala::view
