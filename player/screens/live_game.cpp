#include "draw/layout.hpp"
#include "rules/position.hpp"
#include "screens/analysis.hpp"
#include "screens/live_game_words.hpp"
#include "screens/live_screens.hpp"
#include "screens/match_screen.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

using live::Deal;

Seats seats_at(const live::Table& table, std::optional<Side> own) {
  Seats seats{own.value_or(Side::South), !own || table.is_vote, short_names(table)};
  if (!seats.two_people) {
    seats.names[index_of(seats.bottom)] = msg("person.you");
  }
  return seats;
}

/// A match that the class holds: one's own, a vote against the teacher, or one that is watched.
class LiveGameScreen final : public MatchScreen {
 public:
  LiveGameScreen(Context& context, const live::Table& held, std::optional<Side> own)
      : MatchScreen(context, {held.match, context.host().jobs(), seats_at(held, own),
                              context.knowledge().known()}),
        held_(held),
        own_(own) {
    present();
  }

  void update(double seconds) override {
    // The class allows for stones that move at the normal speed.
    const bool is_late = is_behind_ || (match().timed() && running_time());
    table().advance(is_late ? catching_up_speed * seconds : seconds);
    if (play().revision() != revision_ || may_claim() != could_claim_ ||
        device().is_online() != was_online_) {
      follow();
      present();
      table().advance(0);
    }
    reader().update(table().telling());
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (table().moving()) {
      return 0;
    }
    const bool ticks = (match().timed() || held_.claim_from) && is_on();
    return ticks ? std::optional(clock_tick) : std::nullopt;
  }

  [[nodiscard]] std::optional<ClockTime> time_left() const override {
    // A covered screen is not updated.
    const live::Table* const latest = play().table(held_.id);
    if (latest == nullptr || !own_ || latest->is_over() || latest->match.to_move() != own_) {
      return std::nullopt;
    }
    return time_to_move(latest->match, *own_, time_on_move(*latest, device().now()));
  }

  /// A player leaves a match only by ending it.
  bool intercept(const Input& input, Controls& /*controls*/) override {
    return is_bound() && input.kind == Input::Kind::Key && input.key == Key::Escape;
  }

  void leave() override { play().leave(held_.id); }

 private:
  [[nodiscard]] live::Device& device() const { return context().attendance()->device(); }
  [[nodiscard]] live::Play& play() const { return device().play(); }
  [[nodiscard]] bool is_on() const { return !held_.is_over() && !match().game().over(); }
  [[nodiscard]] bool is_bound() const { return own_ && !held_.is_over(); }
  [[nodiscard]] bool is_player() const { return own_ && !held_.is_vote; }
  [[nodiscard]] std::size_t own_row() const { return index_of(own_.value_or(Side::South)); }
  [[nodiscard]] std::size_t other_row() const { return 1 - own_row(); }
  [[nodiscard]] std::int64_t rival() const { return held_.players[other_row()].key; }

  [[nodiscard]] Message about_rival(const std::string& key) const {
    return msg(key).with("name", short_names(held_)[other_row()]);
  }

  [[nodiscard]] bool may_claim() const {
    return is_player() && is_on() && match().to_move() != own_ && held_.claim_from &&
           device().now() >= *held_.claim_from;
  }

  [[nodiscard]] std::optional<ClockTime> running_time() const override {
    return time_on_move(held_, device().now());
  }

  void follow() {
    const live::Table* const latest = play().table(held_.id);
    if (latest == nullptr) {
      return;
    }
    if (latest->game() != held_.game()) {
      reader().start_afresh();
    }
    if (latest->ply() != held_.ply()) {
      is_behind_ = table().telling() || latest->ply() > held_.ply() + 1;
    }
    if (latest->game() != held_.game() || latest->ply() != held_.ply()) {
      is_draw_declined_ = false;
    } else if (own_ && held_.offers_draw[own_row()]) {
      is_draw_declined_ = !latest->offers_draw[own_row()];
    }
    held_ = *latest;
    session().follow(held_.match);
  }

  void take(const Command& command) override {
    has_objection_ = command.kind != Command::Kind::Tap || !session().accepts(command.hole);
    if (!has_objection_) {
      play().act(held_.act(Deal::Move, command.hole.pit().number));
    }
    present();
  }

  void present() {
    revision_ = play().revision();
    could_claim_ = may_claim();
    was_online_ = device().is_online();
    StepView view = session().view();
    view.can_hint = view.can_undo = false;
    std::vector<Beat> beats = session().take_beats();
    if (view.two_people) {
      retell_for_onlookers(view, beats);
    }
    if (held_.ruling != live::Ruling::None) {
      view.done = true;
      view.status = msg("status.game-over");
      view.prompt = describe_ruling(held_);
      view.feedback = {};
    }
    if (is_on()) {
      describe_turn(view);
    } else {
      view.expects = Expects::Nothing;
      // At the end, the words and the ways to go on need the room.
      view.line.clear();
      view.line_played = 0;
      view.feedback = Message::joined({view.feedback, describe_sequel()});
    }
    reader().present(view);
    table().present(view, beats);
  }

  /// The session speaks to whoever moved, as suits two people at one device.
  void retell_for_onlookers(StepView& view, std::vector<Beat>& beats) {
    const auto played = [&view](Hole hole) {
      return msg("hall.played")
          .with("name", view.names[index_of(hole.side())])
          .with("pit", hole.pit().number);
    };
    for (Beat& beat : beats) {
      beat.narration = played(beat.tracks.front().events.front().from);
    }
    const std::vector<Move>& moves = match().game().record.moves();
    if (!std::exchange(has_objection_, false) && !moves.empty() && !match().over()) {
      view.feedback = played({moves.back().mover, moves.back().pit});
    }
    view.line.clear();
    view.line_played = 0;
  }

  void describe_turn(StepView& view) const {
    const bool is_own_turn = match().to_move() == own_;
    const int chosen = is_own_turn ? play().chosen_pit(held_) : 0;
    if (!is_own_turn || chosen != 0 || held_.is_halted) {
      view.expects = Expects::Nothing;
    }
    if (chosen != 0) {
      view.boards.front().highlights = {{{view.mover, Pit{chosen}}, Emphasis::Selected}};
    }
    if (held_.is_halted) {
      view.prompt = msg("hall.halted");
    } else if (!own_) {
      view.prompt = msg("hall.watching");
    } else if (held_.is_vote && is_own_turn) {
      view.prompt = chosen == 0 ? msg("hall.vote") : msg("hall.voted").with("pit", chosen);
    } else if (held_.is_vote) {
      view.prompt = msg("hall.teachers-move");
    } else if (!is_own_turn) {
      view.prompt = about_rival("hall.wait");
    }
    if (const Message news = describe_news(); !news.empty()) {
      view.prompt = news;
    } else if (is_player() && held_.game() == 0 && held_.ply() == 0) {
      const Message round = describe_round(play().post().notice);
      view.feedback = Message::joined(
          {round,
           Message::joined(
               {msg("hall.you-play").with("name", full_names(held_)[other_row()]), view.feedback})},
          "\n");
    }
  }

  [[nodiscard]] Message describe_news() const {
    if (!was_online_) {
      return msg("hall.offline");
    }
    if (held_.is_vote) {
      return {};
    }
    if (could_claim_) {
      return about_rival("hall.gone");
    }
    if (own_ && held_.offers_draw[other_row()]) {
      return about_rival("hall.draw.offered");
    }
    for (const std::size_t side : {other_row(), own_row()}) {
      if (!held_.players[side].is_here && !(own_ && side == own_row())) {
        return msg("hall.absent").with("name", short_names(held_)[side]);
      }
    }
    if (is_draw_declined_) {
      return about_rival("hall.draw.declined");
    }
    return own_ && held_.offers_draw[own_row()] ? about_rival("hall.draw.sent") : Message();
  }

  [[nodiscard]] Message describe_sequel() const {
    if (!held_.is_over()) {
      return msg("hall.next-game");
    }
    if (!is_player()) {
      return {};
    }
    if (play().challenge_from(rival()) != nullptr) {
      return about_rival("hall.rematch.offered");
    }
    const Message state = describe_challenges(play());
    return state.empty() ? describe_place(play().post().notice) : state;
  }

  [[nodiscard]] Message title(const Ui& ui) const override {
    const std::array<Message, 2> names = full_names(held_);
    const Message pair = Message::joined({names[own_row()], names[other_row()]}, " – ");
    return Message::joined({own_ || ui.phone() ? Message() : pair, MatchScreen::title(ui)}, " · ");
  }

  void draw_corner_buttons(Ui& ui, Rect& bar) override {
    if (!is_bound()) {
      back_button(ui, bar, msg("nav.back"), go_back());
      return;
    }
    const Button menu{"seat-menu",       msg("live.menu"), [this] { open_menu(); },
                      ButtonKind::Quiet, Icon::Menu,       true};
    Rect left = bar.cut_left(ui.button_width(menu));
    corner_button(ui, left, menu);
    if (is_player() && is_on()) {
      corner_button(ui, bar,
                    {"resign", msg("game.resign"),
                     asker(Deal::Resign, "game.resign-title", "game.resign-text", "game.resign"),
                     ButtonKind::Quiet});
      if (!ui.phone()) {
        corner_button(ui, bar, draw_button(ButtonKind::Quiet));
      }
    }
  }

  /// The question closes unanswered if the game ends meanwhile.
  Action asker(Deal deal, const char* title_key, const char* text_key, const char* yes_key) {
    return [=, this] {
      context().push(
          notice_screen(context(), msg(title_key), msg(text_key), msg(yes_key), sender(deal)));
    };
  }

  /// Play may have gone on under a question, so it acts on the latest position.
  Action sender(Deal deal) {
    return [this, deal] {
      follow();
      play().act(held_.act(deal));
    };
  }

  Button draw_button(ButtonKind kind) {
    const bool may_offer =
        held_.ply() >= held_.draw_from[own_row()] && !held_.offers_draw[own_row()];
    return {"offer-draw", msg("hall.draw.offer"),
            may_offer ? asker(Deal::Draw, "hall.draw.title", "hall.draw.text", "hall.draw.offer")
                      : Action(),
            kind};
  }

  void open_menu() {
    const Button draw = draw_button(ButtonKind::Normal);
    const bool offers = is_player() && is_on() && draw.action;
    open_seat_menu(context(), offers ? std::vector{draw} : std::vector<Button>());
  }

  std::vector<Button> card_buttons() override {
    if (held_.is_over()) {
      return last_buttons();
    }
    if (could_claim_) {
      return {{"claim", msg("hall.claim"), sender(Deal::Claim), ButtonKind::Filled}};
    }
    if (is_player() && is_on() && held_.offers_draw[other_row()]) {
      return {{"accept-draw", msg("hall.draw.accept"),
               asker(Deal::Draw, "hall.draw.title", "hall.draw.sure", "hall.draw.accept")},
              {"decline-draw", msg("hall.draw.decline"), sender(Deal::NoDraw)}};
    }
    return {};
  }

  std::vector<Button> last_buttons() {
    std::vector<Button> buttons;
    const auto games = live::archive_entries(held_, own_.value_or(Side::South), 0);
    if (!games.empty()) {
      buttons.push_back({"review", msg("game.review"), [this, game = games.rbegin()->second] {
                           open_review(context(), game);
                         }});
    }
    const live::Challenge* const asked = play().challenge_from(rival());
    const live::Challenge* const own = play().own_challenge();
    if (is_player() && own != nullptr) {
      buttons.push_back({"withdraw", msg("hall.withdraw"), [this, to = own->to] {
                           play().decline(to);
                         }});
    } else if (is_player() && (asked != nullptr || play().may_challenge(rival()))) {
      const MatchSettings terms = asked != nullptr ? asked->terms : match().settings();
      buttons.push_back({"rematch", msg("game.again"),
                         [this, terms] { play().challenge(rival(), terms); },
                         asked != nullptr ? ButtonKind::Filled : ButtonKind::Normal});
    }
    buttons.push_back({"to-hall", msg("nav.back"), go_back(),
                       asked != nullptr ? ButtonKind::Normal : ButtonKind::Primary});
    return buttons;
  }

  live::Table held_;
  std::optional<Side> own_;
  int revision_ = 0;
  bool has_objection_ = false;
  bool could_claim_ = false;
  bool was_online_ = true;
  /// Until the next move.
  bool is_draw_declined_ = false;
  /// Another move has come while one was being shown.
  bool is_behind_ = false;
};

}  // namespace

std::unique_ptr<Screen> live_game_screen(Context& context, const live::Table& table) {
  return std::make_unique<LiveGameScreen>(context, table,
                                          context.attendance()->device().play().side_at(table));
}

}  // namespace mangala::view
