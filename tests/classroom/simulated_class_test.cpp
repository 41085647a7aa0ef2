#include "tests/support/simulated_class.hpp"

#include "classroom/report.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("simulated pupils are marked as they were made to answer") {
  const Shared<Pack> course = load_pack_file(source_file("lessons/mangala.json"));
  SimulatedClass simulated({{{"Ada", "1"}},
                            {{"Bora", "2"}, {{"no-stone-left", in_week(5)}}},
                            {.pupil = {"Cem", "3"}, .taps_at_random = true},
                            {.pupil = {"Duru", "4"}, .absent_percent = 100}});
  const auto report_in = [&](int week) {
    return make_report(course, simulated.hand_in(course, in_week(week)),
                       {.class_list = simulated.list()});
  };
  const Report early = report_in(0);
  CHECK(early.remarks.empty());
  CHECK(early.pupils[0].totals.percent() == 100);
  CHECK(early.pupils[1].totals.percent() < 90);
  CHECK(early.pupils[2].totals.percent() < 50);
  CHECK(early.pupils[2].totals.tried == early.pupils[2].totals.asked);
  CHECK_FALSE(early.pupils[3].handed_in);
  CHECK(report_in(5).pupils[1].totals.percent() == 100);
}

}  // namespace mangala::test
