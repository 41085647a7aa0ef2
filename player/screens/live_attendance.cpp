#include "screens/live_attendance.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "screens/live_screens.hpp"
#include "screens/screens.hpp"

namespace mangala::view {

using live::Phase;
using live::Stage;
using live::Way;

Attendance::Attendance(Context& context, Entrance entrance)
    : context_(context),
      screens_below_(context.depth()),
      device_(
          context.storage(),
          [&host = context.host()](const std::string& address) { return host.dial(address); },
          [&host = context.host()] { return host.clock(); }, context.host().random_seed()),
      first_place_(std::move(entrance.place)) {
  device_.enter(std::move(entrance.invitation));
  if (entrance.seat == device_.seat_id()) {
    device_.vouch();
  }
}

Phase Attendance::phase() const {
  return time_left() == ClockTime::zero() ? Phase::Closed : setting().phase;
}

bool Attendance::offers(const Lesson& lesson) const {
  return setting().way == Way::OwnPace && lesson.mode == Mode::Practice &&
         (setting().lesson.empty() || setting().lesson == lesson.id);
}

std::optional<ClockTime> Attendance::time_left() const {
  if (!is_seated() || is_paused() || !setting().until || setting().phase != Phase::Open) {
    return std::nullopt;
  }
  return ClockTime(std::max<std::int64_t>(0, *setting().until - device_.now()));
}

std::optional<ClockTime> Attendance::countdown() const {
  const live::Play& play = device_.play();
  const live::Table* const table = play.own_table();
  if (!play.is_open()) {
    return time_left();
  }
  if (table == nullptr || !table->until || table->is_over() || table->is_halted) {
    return std::nullopt;
  }
  return ClockTime(*table->until - device_.now());
}

bool Attendance::has_lessons() const {
  return !device_.play().is_open() && !device_.pack()->lessons.empty();
}

Workbook& Attendance::archive() {
  if (!archive_) {
    const live::Seated& seat = device_.ticket().seat.value();
    const Profiles profiles = load_profiles(context_.storage());
    // Each tab comes to the same id, and work that is handed in under it is not taken for the
    // seat's.
    const Profile own{stable_hash("games of " + seat.id), seat.pupil};
    const Profile* known = profiles.with_id(own.id);
    for (const Profile& profile : profiles.named) {
      // A name alone may be a namesake's, unless the pupil has chosen that profile here.
      const bool is_sure = !seat.pupil.number.empty() || profile.id == context_.profile().id;
      known = known == nullptr && is_sure && profile.is_labelled_as(seat.pupil) ? &profile : known;
    }
    archive_ = context_.open_workbook(known != nullptr ? *known : own);
  }
  return *archive_;
}

void Attendance::keep_finished_games() {
  live::Play& play = device_.play();
  for (const live::Table& table : play.take_finished()) {
    const Side own = play.side_at(table).value_or(Side::South);
    for (const auto& [id, game] :
         live::archive_entries(table, own, context_.host().clock() / 1000)) {
      archive().refresh();
      if (load_profiles(context_.storage()).with_id(archive().profile().id) == nullptr) {
        save_profile(context_.storage(), archive().profile());
      }
      archive().keep_game(id, game);
    }
    if (table.is_over() && context_.is_saved()) {
      play.act({live::Deal::Kept, table.id});
    }
  }
}

bool Attendance::uncover_game() {
  const live::Table* const table = device_.play().own_table();
  if (table == nullptr || !device_.play().is_open()) {
    return false;
  }
  const std::pair state(table->game(), table->is_over() || table->match.game().over());
  if (std::exchange(game_state_, state) == state || context_.depth() <= screens_below_ + 2) {
    return false;
  }
  context_.close_all_but(screens_below_ + 2);
  return true;
}

std::optional<double> Attendance::next_frame_in() const {
  std::optional<std::int64_t> wait = device_.next_update_in();
  if (const std::int64_t left = countdown().value_or(ClockTime::zero()).count(); left > 0) {
    wait = std::min(wait.value_or(1000), left % 1000);
  }
  return wait ? std::optional(static_cast<double>(*wait + 10) / 1000) : std::nullopt;
}

bool Attendance::update() {
  if (!context_.is_waiting()) {
    const std::optional<StepRef> step = context_.open_step();
    device_.set_place(step ? step->place() : "");
  }
  device_.update();
  if (const int refused = device_.take_refused(); refused > 0) {
    context_.tell(msg("live.too-late"), msg("live.too-late.text").with("count", refused));
  }
  if (!std::exchange(was_paused_, is_paused()) && is_paused()) {
    context_.host().speak({});
  }
  const std::string seat = is_seated() ? device_.seat_id() : "";
  if (seat != marked_seat_) {
    archive_.reset();
  }
  if (is_seated()) {
    keep_finished_games();
  }
  const bool is_uncovered = uncover_game();
  const Scene wanted = scene();
  if (std::exchange(scene_, wanted) == wanted) {
    return is_uncovered;
  }
  context_.close_all_but(screens_below_);
  if (std::exchange(marked_seat_, seat) != seat) {
    context_.forget_marks();
  }
  context_.push(screen_for(wanted.floor));
  if (wanted.floor == Floor::OwnPace) {
    open_set_lesson();
  }
  if (const live::Table* const own = device_.play().own_table();
      own != nullptr && wanted.floor == Floor::Hall) {
    context_.push(live_game_screen(context_, *own));
  }
  if (is_seated()) {
    first_place_.clear();
  }
  return true;
}

Attendance::Scene Attendance::scene() const {
  switch (device_.stage()) {
    case Stage::NeedsCode:
      return {device_.invitation().address.empty() ? Floor::Address : Floor::Code};
    case Stage::Connecting:
    case Stage::TurnedAway:
      return {Floor::Connecting};
    case Stage::Choosing:
      return {Floor::Names};
    case Stage::Returning:
      return {Floor::Returning, device_.seat_id()};
    case Stage::Seated:
      break;
  }
  if (const live::Play& play = device_.play(); play.is_open()) {
    const live::MatchId own = play.own_table() != nullptr ? play.own_table()->id : 0;
    return {Floor::Hall, device_.seat_id() + " " + std::to_string(own)};
  }
  Scene scene = seated_scene();
  scene.about += " " + device_.seat_id() + " " + device_.edition() + " " + setting().lesson;
  return scene;
}

Attendance::Scene Attendance::seated_scene() const {
  const live::Setting& set = setting();
  if (set.way == Way::OwnPace && has_lessons()) {
    return {Floor::OwnPace};
  }
  const std::optional<StepRef> step = step_at(set.lesson, set.step);
  if (set.way == Way::Waiting || !step) {
    return {Floor::Waiting};
  }
  if (set.way == Way::Test) {
    return {Floor::Test, live::phase_names.of(phase())};
  }
  const bool is_revealed = set.phase == Phase::Revealed && step->step().type().is_question;
  return {is_revealed ? Floor::RevealedStep : Floor::Step,
          set.step + " " + std::to_string(set.since)};
}

std::optional<StepRef> Attendance::step_at(const std::string& lesson,
                                           const std::string& step) const {
  return find_step(device_.pack(), step.empty() ? lesson : lesson + "/" + step);
}

std::unique_ptr<Screen> Attendance::screen_for(Floor floor) {
  switch (floor) {
    case Floor::Address:
      return class_address_screen(context_);
    case Floor::Code:
      return class_code_screen(context_);
    case Floor::Connecting:
      return connecting_screen(context_);
    case Floor::Names:
      return class_names_screen(context_);
    case Floor::Returning:
      return returning_screen(context_);
    case Floor::OwnPace:
      return pack_screen(context_, device_.pack());
    case Floor::Step:
    case Floor::RevealedStep:
      return together_screen(context_, step_at(setting().lesson, setting().step).value(),
                             floor == Floor::RevealedStep);
    case Floor::Test:
      return class_test_screen(context_, device_.pack(),
                               step_at(setting().lesson, "").value().lesson_index);
    case Floor::Hall:
      return hall_screen(context_);
    case Floor::Waiting:
      break;
  }
  return waiting_screen(context_);
}

void Attendance::open_set_lesson() {
  if (const auto was_at = step_at(first_place_, ""); was_at && offers(was_at->lesson())) {
    open_lesson(context_, was_at->pack, was_at->lesson_index, was_at->step_index);
  } else if (const auto set = step_at(setting().lesson, ""); set && offers(set->lesson())) {
    open_lesson(context_, set->pack, set->lesson_index);
  }
}

}  // namespace mangala::view
