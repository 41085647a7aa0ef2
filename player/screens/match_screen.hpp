#pragma once

#include <optional>
#include <vector>

#include "match/match_session.hpp"
#include "screens/clocks.hpp"
#include "screens/read_aloud.hpp"
#include "screens/screen.hpp"
#include "screens/table.hpp"

namespace mangala::view {

/// A match's bar, clocks, board and card, whether this device holds the match or a live class does.
class MatchScreen : public Screen {
 public:
  void draw(Ui& ui) override;

 protected:
  static constexpr double clock_tick = 0.2;

  MatchScreen(Context& context, MatchSession session);

  virtual void take(const Command& command) = 0;
  virtual void draw_corner_buttons(Ui& ui, Rect& bar) = 0;
  [[nodiscard]] virtual std::vector<Button> card_buttons() = 0;
  [[nodiscard]] virtual Message title(const Ui& ui) const;
  /// What the mover has used beyond what the match has been told. Empty while the clocks stand.
  [[nodiscard]] virtual std::optional<ClockTime> running_time() const = 0;

  [[nodiscard]] MatchSession& session() { return session_; }
  [[nodiscard]] const Match& match() const { return session_.match(); }
  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] ReadAloud& reader() { return reader_; }
  void show(const StepView& view);
  /// At the right of the bar, which is cut off the bar.
  static void corner_button(Ui& ui, Rect& bar, const Button& button);

 private:
  void draw_title(Ui& ui, Rect bar) const;
  [[nodiscard]] Message standing() const;
  [[nodiscard]] std::vector<ClockFace> clocks() const;

  MatchSession session_;
  ReadAloud reader_;
  Table table_;
};

}  // namespace mangala::view
