#include "screens/trainer.hpp"

#include <algorithm>

#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "learner/trainer_fresh.hpp"
#include "lesson/drill.hpp"
#include "screens/openings.hpp"

namespace mangala::view {
namespace {

/// A theme or a set on offer.
struct Offer {
  std::string id;
  Message title;
  /// Tells apart sets of one name in different packs.
  Message heading;
  TrainingFocus focus;
  int seen = 0;
  int total = 0;
  /// How hard the next puzzle is, if it is beyond the learner's reach.
  Message warning;

  void count(const TrainingPuzzle& puzzle) {
    ++total;
    seen += puzzle.seen ? 1 : 0;
  }
};

class TrainerScreen final : public Screen {
 public:
  explicit TrainerScreen(Context& context)
      : Screen(context), trainer_(current_trainer(context)), rule_sets_(trainer_.rule_sets()) {
    // The first pack may teach on a small board, for which there are no puzzles.
    if (trainer_.puzzles_in({rules()}).empty()) {
      std::rotate(rule_sets_.begin(), rule_sets_.begin() + 1, rule_sets_.end());
    }
    list_offers();
  }

  void update(double /*seconds*/) override {
    const int revision = context().marker().revision();
    if (std::exchange(revision_, revision) != revision || is_stale_) {
      is_stale_ = false;
      trainer_ = current_trainer(context());
      list_offers();
    }
  }

  void draw(Ui& ui) override {
    page(ui, msg("home.trainer"), go_back(), [&](Rect& column) {
      draw_rules(ui, column);
      draw_mixed(ui, column);
      if (const std::optional<Button> drill = opening_drill_button(context(), rules().rule_set())) {
        button_rows(ui, column, {*drill});
        column.cut_top(ui.gap());
      }
      draw_offers(ui, column, themes_);
      for (const std::vector<Offer>& sets : sets_by_pack_) {
        draw_offers(ui, column, sets);
      }
    });
  }

 private:
  [[nodiscard]] const RulesSpec& rules() const { return rule_sets_[chosen_rules_]; }

  void list_offers() {
    const std::vector<const TrainingPuzzle*> puzzles = trainer_.puzzles_in({rules()});
    themes_.clear();
    for (const PuzzleTheme theme : puzzle_theme_names.values()) {
      Offer offer{"theme." + puzzle_theme_names.of(theme),
                  in_terms_of(rules().rule_set(), theme_name(theme)),
                  msg("trainer.themes"),
                  {rules(), theme}};
      for (const TrainingPuzzle* puzzle : puzzles) {
        if (puzzle->has(theme) && (puzzle->seen || trainer_.is_within_reach(*puzzle))) {
          offer.count(*puzzle);
        }
      }
      if (offer.total > 0) {
        themes_.push_back(std::move(offer));
      }
    }
    list_sets(puzzles);
  }

  void list_sets(const std::vector<const TrainingPuzzle*>& puzzles) {
    sets_by_pack_.clear();
    const StepRef* previous = nullptr;
    for (const TrainingPuzzle* puzzle : puzzles) {
      const StepRef& ref = puzzle->ref;
      if (ref.pack->id == fresh_pack_id) {
        continue;
      }
      if (previous == nullptr || !previous->pack.is(ref.pack)) {
        sets_by_pack_.emplace_back();
      }
      std::vector<Offer>& sets = sets_by_pack_.back();
      if (sets.empty() || previous->lesson_index != ref.lesson_index) {
        sets.push_back({"set." + ref.pack->id + "." + ref.lesson().id,
                        title_of(ref.lesson()),
                        title_of(*ref.pack),
                        {.rules = rules(), .set = set_key(ref)}});
        const TrainingPuzzle* const next = trainer_.next(sets.back().focus, 0, 0);
        if (next != nullptr && !trainer_.is_within_reach(*next)) {
          sets.back().warning = msg("difficulty." + std::to_string(next->difficulty));
        }
      }
      sets.back().count(*puzzle);
      previous = &ref;
    }
  }

  Action start(const Message& title, const TrainingFocus& focus) {
    return [this, title, focus] {
      const Message with_rules = Message::joined({focus.rules.display_name(), title}, " · ");
      context().push(training_screen(context(), with_rules, focus));
    };
  }

  void draw_rules(Ui& ui, Rect& column) {
    std::vector<Message> names;
    names.reserve(rule_sets_.size());
    for (const RulesSpec& spec : rule_sets_) {
      names.push_back(spec.display_name());
    }
    choice_row(ui, column, "rules", msg("trainer.game"), names, chosen_rules_,
               [this](std::size_t index) {
                 chosen_rules_ = index;
                 is_stale_ = true;
               });
  }

  /// An answer is graded against its puzzle, so only the packs that are here can be rated.
  [[nodiscard]] Message about_the_rating() const {
    std::vector<Message> lines{
        msg("trainer.about").with("level", msg("difficulty." + std::to_string(trainer_.level())))};
    std::vector<Message> titles;
    for (const Shared<Pack>& pack : trainer_.rated_packs()) {
      titles.push_back(
          Message::joined({Message::literal("“"), title_of(*pack), Message::literal("”")}, ""));
    }
    if (!titles.empty()) {
      lines.push_back(msg("trainer.rated")
                          .with("count", trainer_.rated_puzzles())
                          .with("packs", Message::listed(titles, "list.and")));
    }
    const auto& played = context().workbook().log().by_pack;
    if (std::any_of(played.begin(), played.end(), [this](const auto& pack) {
          return pack.first != drills_pack_id &&
                 !find_by_id(context().library().packs(), pack.first);
        })) {
      lines.push_back(msg("trainer.not-elsewhere"));
    }
    return Message::joined(lines, "\n");
  }

  void draw_mixed(Ui& ui, Rect& column) {
    const float padding = ui.px(ui.narrow() ? 18 : 28);
    const float width = column.width - 2 * padding;
    const bool scores = !context().class_mode;
    const Message headline =
        scores ? msg("trainer.rating").with("rating", trainer_.rating()) : msg("home.class");
    const Message about = scores ? about_the_rating() : msg("trainer.about-class");
    const float button_height = ui.target() * 1.25F;
    const Rect box = column.cut_top(ui.text_height(headline, TextKind::Title, width) +
                                    ui.text_height(about, TextKind::Small, width) + ui.gap() +
                                    button_height + 2 * padding);
    column.cut_top(ui.gap());
    ui.card(box);
    Rect inside = box.inset(padding);
    ui.paragraph(inside, {"rating", headline, TextKind::Title});
    ui.paragraph(inside, {"about", about, TextKind::Small, ui.theme().soft_ink});
    ui.button(inside.cut_bottom(button_height),
              {"mixed", msg("trainer.mixed"), start(msg("trainer.mixed"), {rules()}),
               ButtonKind::Primary});
  }

  void draw_offers(Ui& ui, Rect& column, const std::vector<Offer>& offers) {
    if (offers.empty()) {
      return;
    }
    ui.paragraph(column,
                 {offers.front().id + ".heading", offers.front().heading, TextKind::Headline});
    column.cut_top(ui.gap());
    const float height =
        ui.line_height(TextKind::Bold) + ui.line_height(TextKind::Small) + ui.px(24);
    grid(ui, column, offers.size(), ui.px(420), height,
         [&](std::size_t index, Rect cell) { draw_offer(ui, cell, offers[index]); });
  }

  void draw_offer(Ui& ui, Rect cell, const Offer& offer) {
    ui.tile(cell, {offer.id, offer.title, start(offer.title, offer.focus)});
    if (!ui.is_visible(cell)) {
      return;
    }
    Rect inside = cell.inset(ui.px(18), ui.px(12));
    ui.line(inside.cut_top(ui.line_height(TextKind::Bold)),
            {offer.id + ".title", offer.title, TextKind::Bold});
    const Message count = msg(offer.seen > 0 ? "trainer.tried" : "trainer.puzzles")
                              .with("seen", offer.seen)
                              .with("total", offer.total);
    ui.line(inside, {offer.id + ".count", Message::joined({offer.warning, count}, " · "),
                     TextKind::Small, ui.theme().soft_ink});
  }

  Trainer trainer_;
  std::vector<RulesSpec> rule_sets_;
  std::size_t chosen_rules_ = 0;
  std::vector<Offer> themes_;
  std::vector<std::vector<Offer>> sets_by_pack_;
  int revision_ = context().marker().revision();
  bool is_stale_ = false;
};

}  // namespace

Trainer current_trainer(Context& context) {
  return {context.library().packs(), context.class_mode ? Progress() : context.progress()};
}

std::unique_ptr<Screen> trainer_screen(Context& context) {
  return std::make_unique<TrainerScreen>(context);
}

}  // namespace mangala::view
