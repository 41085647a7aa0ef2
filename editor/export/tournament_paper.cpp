#include "editor/export/tournament_paper.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "classroom/tournament/pairing.hpp"
#include "editor/export/pages.hpp"
#include "editor/export/table_pages.hpp"
#include "rules/position.hpp"

namespace mangala::exports {
namespace {

constexpr int podium_places = 3;

class TournamentPrinter {
 public:
  TournamentPrinter(const tournament::State& state, const PrintoutOrder& order,
                    const Control& control)
      : state_(state),
        order_(order),
        control_(control),
        booklet_(blank_booklet()),
        ruler_(open_surface(Format::Pdf, booklet_.extent)),
        type_(*ruler_, order.language, Ink::Black, 11) {}

  Booklet print() {
    switch (order_.what) {
      case Printout::Pairings:
        add_table(shows_open_boards() ? boards_table(state_, boards())
                                      : pairings_table(state_, round()));
        break;
      case Printout::Slips:
        add_slips();
        break;
      case Printout::Standings:
        add_table(standings_table(state_), describe_stage(state_, order_.now));
        break;
      case Printout::CrossTable:
        add_table(cross_table(state_), describe_stage(state_, order_.now));
        break;
      case Printout::Certificates:
        add_certificates();
        break;
    }
    std::vector<Message> summary = ruler_->notices();
    summary.insert(summary.begin(), msg("wall.pages").with("n", std::ssize(booklet_.pages)));
    booklet_.summary = Message::joined(std::move(summary));
    return std::move(booklet_);
  }

 private:
  [[nodiscard]] Booklet blank_booklet() const {
    const Message title = Message::joined(
        {describe_title(state_.format), msg("wall." + printout_names.of(order_.what))}, ": ");
    Booklet booklet = empty_booklet(on_one_line(title.in(order_.language)), order_.paper);
    if (order_.what == Printout::CrossTable || order_.what == Printout::Certificates) {
      const float more = booklet.extent.height - booklet.extent.width;
      std::swap(booklet.extent.width, booklet.extent.height);
      booklet.area.width += more;
      booklet.area.height -= more;
    }
    return booklet;
  }

  [[nodiscard]] bool is_arena() const { return state_.format.system == tournament::System::Arena; }
  [[nodiscard]] bool shows_open_boards() const { return is_arena() && !order_.round; }
  [[nodiscard]] int round() const { return order_.round.value_or(state_.rounds_paired()); }
  [[nodiscard]] std::vector<tournament::Board> boards() const {
    return shows_open_boards() ? state_.open_boards() : state_.round(round()).boards;
  }

  void add_table(const tournament::TextTable& table, const Message& stage = {}) {
    if (table.rows.empty()) {
      throw Error(msg("wall.empty"));
    }
    const Message title = state_.format.title.empty() ? Message() : describe_title(state_.format);
    add_table_pages(booklet_, *ruler_, order_.language,
                    Message::joined({title, describe_format(state_), stage}, " · "), table,
                    control_);
  }

  /// A row of the slip: words, and then a box under each heading.
  [[nodiscard]] Block slip_row(Block row, bool has_boxes) const {
    const int games = state_.format.games > 1 ? state_.format.games : 0;
    float left = slip_name_width();
    const auto add = [&](const Message& heading, float width) {
      const Block box{36, [width](view::Canvas& canvas, view::Point corner) {
                        canvas.stroke_box({corner.x, corner.y, width - 4, 32}, 3, 0.7F, {});
                      }};
      row = beside(row, has_boxes ? box : type_.line(heading, type_.plain(0.75F), width - 4, 0.5F),
                   left);
      left += width;
    };
    for (int game = 1; game <= games; ++game) {
      add(msg("wall.game").with("n", game), game_box_width);
    }
    add(msg("tournament.column.points"), 46);
    add(describe(tournament::TieBreak::Stones), 46);
    add(msg("wall.signature"), booklet_.area.width - left);
    return row;
  }

  [[nodiscard]] float slip_name_width() const {
    const int games = state_.format.games > 1 ? state_.format.games : 1;
    return booklet_.area.width - 170 - game_box_width * static_cast<float>(games);
  }

  [[nodiscard]] Block slip(const tournament::Board& board) const {
    const float width = booklet_.area.width;
    const Message where =
        Message::joined({msg("wall.board").with("n", board.number),
                         is_arena() ? Message() : describe_round(state_, board.round)},
                        " · ");
    Blocks rows{
        {10},
        beside(type_.line(where, type_.bold(1.2F), width / 2),
               type_.line(describe_title(state_.format), type_.plain(), width / 2, 1), width / 2),
        slip_row(type_.line(msg("wall.slip-help"), type_.plain(0.75F), slip_name_width() - 6),
                 false)};
    for (const Side side : {Side::South, Side::North}) {
      const Message name = describe_player(state_, board.player(side));
      Blocks lines =
          type_.paragraph(side == Side::South ? msg("wall.starts").with("player", name) : name,
                          type_.plain(), slip_name_width() - 6);
      lines.insert(lines.begin(), {std::max(32 - height_of(lines), 0.F) / 2});
      rows.push_back(slip_row(stacked(std::move(lines)), true));
    }
    rows.push_back({10});
    rows.push_back(
        {1, [width](view::Canvas& canvas, view::Point corner) {
           for (int dash = 0; dash < static_cast<int>(width / 8); ++dash) {
             canvas.fill_box({corner.x + 8 * static_cast<float>(dash), corner.y, 4, 0.5F}, 0, {});
           }
         }});
    return stacked(std::move(rows));
  }

  void add_slips() {
    std::vector<tournament::Board> wanted = boards();
    std::erase_if(wanted, [](const auto& board) { return board.result && !board.was_played(); });
    if (wanted.empty()) {
      throw Error(msg("wall.empty"));
    }
    PageFiller filler(booklet_.area.height);
    for (const tournament::Board& board : wanted) {
      filler.add({slip(board)});
      control_.stop_if_cancelled();
    }
    for (Blocks& page : filler.finish()) {
      booklet_.pages.push_back({.body = std::move(page)});
    }
  }

  /// In smaller letters if it is long.
  [[nodiscard]] Block centred(const Message& words, view::Font font) const {
    const float room = booklet_.area.width - 80;
    const float height = 1.5F * font.size;
    font.size *= std::min(1.F, room / std::max(type_.width_of(words, font), 1.F));
    Block line = type_.line(words, font, booklet_.area.width, 0.5F);
    line.height = height;
    return line;
  }

  [[nodiscard]] Blocks certificate(const tournament::Placing& placing, bool is_shared) const {
    const view::Rect area = booklet_.area;
    const tournament::Entrant& entrant = state_.player(placing.id).entrant;
    const bool is_placed = placing.rank <= order_.places.value_or(podium_places);
    const std::string rank = placing.rank <= podium_places ? std::to_string(placing.rank) : "other";
    const Message place = msg("wall.place." + rank).with("n", placing.rank);
    const Message deed = is_shared ? msg("wall.shared").with("place", place) : place;
    const float blank = area.width * 0.3F;
    return {
        {28,
         [area](view::Canvas& canvas, view::Point /*corner*/) {
           canvas.stroke_box(area, 14, 3, {});
           canvas.stroke_box(area.inset(7), 9, 0.8F, {});
         }},
        centred(msg(is_placed ? "wall.achievement" : "wall.participation"), type_.bold(3)),
        centred(state_.format.title.empty() ? msg("wall.untitled") : describe_title(state_.format),
                type_.plain(1.7F)),
        {18},
        centred(Message::literal(entrant.person.name), type_.bold(3.4F)),
        centred(Message::literal(entrant.club), type_.plain(1.4F)),
        {8},
        centred(is_placed ? deed : msg("wall.took-part"), type_.bold(2)),
        centred(msg("wall.field").with("n", std::ssize(state_.players)), type_.plain(1.1F)),
        {14},
        type_.figure({.position = start_position(state_.format.rules.rule_set())}, area.width, 34),
        {20},
        beside(beside({}, type_.blank(msg("wall.date"), blank), 60),
               type_.blank(msg("wall.signature"), blank), area.width - 60 - blank)};
  }

  void add_certificates() {
    if (!is_over(state_, order_.now)) {
      throw Error(msg("wall.not-over"));
    }
    const std::vector<tournament::Placing> placings = standings(state_);
    for (const tournament::Placing& placing : placings) {
      const bool has_earned = placing.played > 0 || (placing.points > 0 && placing.rank == 1);
      if (has_earned && placing.rank <= order_.places.value_or(placing.rank)) {
        const auto equals = std::count_if(placings.begin(), placings.end(), [&](const auto& each) {
          return each.rank == placing.rank;
        });
        booklet_.pages.push_back(
            {.body = certificate(placing, equals > 1),
             .bookmark = describe_player(state_, placing.id).in(order_.language)});
        control_.stop_if_cancelled();
      }
    }
    if (booklet_.pages.empty()) {
      throw Error(msg("wall.empty"));
    }
  }

  static constexpr float game_box_width = 36;

  const tournament::State& state_;
  const PrintoutOrder& order_;
  const Control& control_;
  Booklet booklet_;
  std::unique_ptr<Surface> ruler_;
  Typesetter type_;
};

}  // namespace

Booklet tournament_booklet(const tournament::State& state, const PrintoutOrder& order,
                           const Control& control) {
  return TournamentPrinter(state, order, control).print();
}

}  // namespace mangala::exports
