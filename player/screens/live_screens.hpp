#pragma once

#include <memory>
#include <vector>

#include "screens/live_attendance.hpp"
#include "screens/screen.hpp"

// The pupil's screens of a live class. Each needs the context to be attending one.

namespace mangala::view {

// On the way to a seat.
std::unique_ptr<Screen> class_address_screen(Context& context);
std::unique_ptr<Screen> class_code_screen(Context& context);
/// Also says why the class has turned the device away.
std::unique_ptr<Screen> connecting_screen(Context& context);
std::unique_ptr<Screen> class_names_screen(Context& context);
std::unique_ptr<Screen> returning_screen(Context& context);

// In it.
std::unique_ptr<Screen> waiting_screen(Context& context);
std::unique_ptr<Screen> together_screen(Context& context, StepRef step, bool is_revealed);
std::unique_ptr<Screen> class_test_screen(Context& context, Shared<Pack> pack, std::size_t lesson);
std::unique_ptr<Screen> hall_screen(Context& context);
/// It stands on the hall.
std::unique_ptr<Screen> live_game_screen(Context& context, const live::Table& table);
/// Who wants to play with the pupil, or how their own challenge stands. It may be empty.
Message describe_challenges(const live::Play& play);

/// Leads to the settings, to another pupil's turn at the device, and out of the class.
Button seat_menu_button(Context& context);
/// The `first` buttons stand before its own.
void open_seat_menu(Context& context, std::vector<Button> first = {});
/// Gives the seat up, once the pupil is sure.
void offer_to_change_pupil(Context& context);
/// Empty if there are no teams.
Message team_of(Attendance& attendance);

/// A page that only says how things stand.
struct Poster {
  Icon icon = Icon::None;
  Message title;
  Message text;
  std::vector<Button> buttons;
};

void draw_poster(Ui& ui, const Poster& poster);
/// Above every screen: whose seat it is, the timer, and whether the work has reached the teacher.
void draw_seat_strip(Ui& ui, Context& context);
/// In place of the screen, which stays as it is.
void draw_pause(Ui& ui, Context& context);

}  // namespace mangala::view
