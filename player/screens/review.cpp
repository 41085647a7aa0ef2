#include "match/review.hpp"

#include "draw/board.hpp"
#include "draw/board_items.hpp"
#include "draw/graph.hpp"
#include "draw/layout.hpp"
#include "lesson/try_again.hpp"
#include "match/commentary.hpp"
#include "match/game_text.hpp"
#include "rules/position.hpp"
#include "screens/analysis_gate.hpp"
#include "screens/analysis_parts.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Context& context, GameRecord game, const GameEntry& entry)
      : Screen(context),
        game_(std::move(game)),
        learner_(entry.own_side),
        two_people_(entry.opponent == Opponent::Person && entry.place != GamePlace::Live),
        names_(names_in(context, entry)) {
    review_next();
  }

  bool catch_up() override { return close_if_barred(context(), *this); }

  void update(double /*seconds*/) override {
    while (std::optional<MoveReview> review = reviewing_.take()) {
      reviews_.push_back(std::move(*review));
      review_next();
    }
    if (const std::optional<std::optional<Step>> task = making_task_.take()) {
      open_task(*task);
    }
  }

  void draw(Ui& ui) override {
    const Action copy = [this] {
      copied_ = context().host().copy_text(game_text(*game_));
      if (!copied_) {
        context().tell(msg("look-back.copy"), msg("look-back.not-copied"));
      }
    };
    const auto content = [&](Rect& column) {
      draw_standing(ui, column);
      if (reviewing_.pending()) {
        draw_progress(ui, column);
        return;
      }
      ui.line(column.cut_top(ui.target()),
              {"moments", msg(moments_.empty() ? "look-back.none" : "look-back.moments"),
               TextKind::Headline});
      for (std::size_t index = 0; index < moments_.size(); ++index) {
        draw_moment(ui, column, index);
      }
      ui.paragraph(column, {"game-text", Message::literal(game_text(*game_)), TextKind::Small,
                            ui.theme().soft_ink});
    };
    page(ui, msg("look-back.title"), go_back(), content,
         {{"copy", msg(copied_ ? "look-back.copied" : "look-back.copy"), copy,
           copied_ ? ButtonKind::Chosen : ButtonKind::Normal},
          {"analyse", msg("analysis.title"), board_opener(0), ButtonKind::Primary}});
  }

 private:
  [[nodiscard]] Message name_of(Side side) const {
    return two_people_ ? names_[index_of(side)] : mangala::name_of(side, learner_, false);
  }

  Action board_opener(std::size_t shown) {
    return [this, shown] {
      open_analysis(context(), *game_, {shown, learner_, BoardPanel::Values, names_});
    };
  }

  void review_next() {
    if (reviews_.size() < game_->moves().size()) {
      reviewing_ = {context().host().jobs(),
                    [game = game_, index = reviews_.size()](const std::atomic<bool>& cancel) {
                      return review_move(*game, index, {review_nodes, &cancel});
                    }};
      return;
    }
    moments_ = key_moments(*game_, reviews_, learner_);
    if (!two_people_) {
      return;
    }
    // Each of two people is told of their own moves.
    const std::vector<KeyMoment> second_players = key_moments(*game_, reviews_, opponent(learner_));
    std::erase_if(moments_, [this](const KeyMoment& moment) { return moment.mover != learner_; });
    std::copy_if(second_players.begin(), second_players.end(), std::back_inserter(moments_),
                 [this](const KeyMoment& moment) { return moment.mover != learner_; });
    std::sort(moments_.begin(), moments_.end(), [](const KeyMoment& left, const KeyMoment& right) {
      return left.index < right.index;
    });
  }

  void draw_standing(Ui& ui, Rect& column) const {
    Graph graph{.count = game_->moves().size(),
                .above = msg("look-back.ahead").with("name", name_of(learner_)),
                .below = msg("look-back.ahead").with("name", name_of(opponent(learner_)))};
    for (const MoveReview& review : reviews_) {
      const Outlook own = learner_ == Side::South ? review.for_south : reversed(review.for_south);
      graph.points.push_back({own.margin, own.proved()});
    }
    for (const KeyMoment& moment : moments_) {
      graph.flags.push_back(moment.index);
    }
    draw_graph(ui, column.cut_top(ui.px(ui.phone() ? 220 : 250)), graph);
    column.cut_top(ui.px(6));
    ui.paragraph(column, {"legend", msg("look-back.legend"), TextKind::Small, ui.theme().soft_ink});
    column.cut_top(ui.px(6));
  }

  void draw_progress(Ui& ui, Rect& column) const {
    const std::size_t count = game_->moves().size();
    ui.line(column.cut_top(ui.target()),
            {"progress", msg("look-back.working")
                             .with("index", static_cast<int>(reviews_.size()) + 1)
                             .with("count", static_cast<int>(count))});
    ui.progress_bar(column.cut_top(ui.px(12)),
                    static_cast<float>(reviews_.size()) / static_cast<float>(count));
  }

  void draw_moment(Ui& ui, Rect& column, std::size_t index) {
    const KeyMoment& moment = moments_[index];
    const Move& move = game_->moves()[moment.index];
    const std::string id = "moment." + std::to_string(index + 1);
    const Message heading =
        msg("look-back.move")
            .with("move", move_number(game_->rules(), game_->start(), moment.index))
            .with("name", with_notation(name_of(moment.mover), game_->rules(), move));
    std::vector<Button> buttons;
    if (moment.kind == MomentKind::Mistake && (two_people_ || moment.mover == learner_)) {
      const Action make = [this, at = moment.index] {
        make_task(at);
      };
      buttons.push_back({id + ".try", msg("look-back.try"),
                         making_task_.pending() ? Action() : make, ButtonKind::Filled});
    }

    buttons.push_back({id + ".board", msg("archive.open"), board_opener(moment.index)});

    const float padding = ui.px(16);
    const float inner = column.width - 2 * padding;
    const float board_width = ui.narrow() ? inner : 0.46F * inner;
    const float text_width = ui.narrow() ? inner : inner - board_width - 2 * ui.gap();
    const BoardShape shape = shape_on_screen(ui, move.before.pits(), learner_);
    const float board_height = BoardLayout({0, 0, board_width, board_width}, shape).bounds().height;
    const float text_height = ui.line_height(TextKind::Bold) +
                              ui.text_height(moment.words, TextKind::Body, text_width) + ui.gap() +
                              button_rows_height(ui, text_width, buttons);
    const float height =
        ui.narrow() ? board_height + text_height + ui.gap() : std::max(board_height, text_height);
    const Rect box = column.cut_top(height + 2 * padding);
    column.cut_top(ui.gap());
    ui.card(box);

    Rect inside = box.inset(padding);
    const Rect board = ui.narrow() ? inside.cut_top(board_height) : inside.cut_left(board_width);
    if (ui.narrow()) {
      inside.cut_top(ui.gap());
    } else {
      inside.cut_left(2 * ui.gap());
    }
    const Emphasis verdict = moment.kind == MomentKind::Mistake ? Emphasis::Wrong : Emphasis::Right;
    const BoardPicture picture{.stones = Stones(move.before),
                               .highlights = {{{move.mover, move.pit}, verdict}},
                               .bottom_name = name_of(learner_),
                               .top_name = name_of(opponent(learner_))};
    if (ui.is_visible(board)) {
      draw_board(ui.canvas(), BoardLayout(board, shape), picture, ui.theme(), ui.language());
    }
    Rect title = inside.cut_top(ui.line_height(TextKind::Bold));
    draw_flag(ui, title.cut_left(title.height).centre(), index);
    ui.line(title.inset(ui.px(6), 0), {id, heading, TextKind::Bold});
    ui.paragraph(inside, {id + ".text", moment.words});
    inside.cut_top(ui.gap());
    button_rows(ui, inside, buttons, Align::Left);
  }

  void make_task(std::size_t move) {
    making_task_ = {context().host().jobs(),
                    [game = game_, review = reviews_[move]](const std::atomic<bool>& cancel) {
                      return try_again_step(*game, review, {review_nodes, &cancel});
                    }};
  }

  void open_task(const std::optional<Step>& task) {
    if (!task) {
      context().tell(msg("look-back.try"), msg("look-back.no-task"));
      return;
    }
    const Shared<Pack> pack = Pack{.lessons = {Lesson{.steps = {*task}}}};
    context().push(lesson_screen(context(), {.title = msg("look-back.try"),
                                             .steps = steps_of(pack, 0),
                                             .is_lesson = false,
                                             .is_recorded = false}));
  }

  Shared<GameRecord> game_;
  Side learner_;
  bool two_people_;
  SideNames names_;
  std::vector<MoveReview> reviews_;
  std::vector<KeyMoment> moments_;
  Job<MoveReview> reviewing_;
  Job<std::optional<Step>> making_task_;
  bool copied_ = false;
};

}  // namespace

void open_review(Context& context, const GameEntry& game) {
  unless_barred(context, [&context, game] {
    const std::optional<GameRecord> moves = moves_of(context, game);
    if (moves && gives_away(*moves, unanswered_boards(context))) {
      context.tell(msg("look-back.title"), msg("analysis.unanswered"));
    } else if (moves) {
      context.push(std::make_unique<ReviewScreen>(context, *moves, game));
    }
  });
}

}  // namespace mangala::view
