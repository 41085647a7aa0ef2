#include "learner/board_draft.hpp"

#include "base/stable_hash.hpp"
#include "lesson/wanted_board.hpp"

namespace mangala {

std::string BoardDraft::file_of(const StepRef& step) const {
  // A seat in a live class is told from the next child's by its name.
  return "drafts/" +
         stable_hash(profile_.id + "\n" + profile_.pupil.name + "\n" + profile_.pupil.number +
                     "\n" + step.pack->id + "\n" + step.place()) +
         ".txt";
}

void BoardDraft::put_back(Session& session) const {
  std::optional<Deed> saved;
  try {
    saved = parse_deed(storage_.read(file_).value_or(""));
  } catch (const Error&) {
    return;
  }
  const Position shown = session.view().boards.front().position;
  const auto* const placed = saved ? std::get_if<Placed>(&*saved) : nullptr;
  const std::optional<Position> board =
      placed == nullptr ? std::nullopt : board_with(*placed, shown);
  for (const Hole hole : differing_holes(shown, board.value_or(shown))) {
    session.handle(
        {.kind = Command::Kind::Tap, .hole = hole, .stones = board.value().stones(hole)});
  }
}

void BoardDraft::follow(Session& session) {
  const StepView& view = session.view();
  if (view.expects != Expects::Stones) {
    if (const std::string file = std::exchange(file_, {}); !file.empty() && view.done) {
      storage_.remove(file);
    }
    return;
  }
  if (const std::string file = file_of(session.current()); std::exchange(file_, file) != file) {
    put_back(session);
  } else if (board_ != view.boards.front().position) {
    storage_.write(file_, deed_text(stones_of(view.boards.front().position)));
  }
  board_ = view.boards.front().position;
}

}  // namespace mangala
