// sample_term GRADEBOOK PACK: a simulated class does a lesson a week, for the manual's pictures.

#include <string>

#include "classroom/book/gradebook.hpp"
#include "platform/files.hpp"
#include "tests/support/simulated_class.hpp"

int main(int count, char** arguments) {
  using namespace mangala;
  if (count != 3) {
    return 2;
  }
  test::SimulatedClass pupils(24, 5);
  Gradebook book(arguments[1]);
  const ClassKey key = book.enrol({{"5-A", pupils.list()}}).front().key;
  const Pack course = load_pack_file(arguments[2]);
  int week = 0;
  for (const Shared<Lesson>& lesson : course.lessons) {
    Pack homework = course;
    homework.id = "week-" + std::to_string(week + 1);
    homework.title = lesson->title;
    homework.lessons = {lesson};
    const Shared<Pack> pack = homework;
    const std::int64_t time = test::in_week(week++);
    book.file_results(key, pupils.hand_in(pack, time), {{.editions = {pack}, .time = time}});
  }
  return 0;
}
