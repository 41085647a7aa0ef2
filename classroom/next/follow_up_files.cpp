#include <algorithm>
#include <chrono>

#include "base/cancel.hpp"
#include "base/letters.hpp"
#include "classroom/next/follow_up.hpp"
#include "classroom/term/day.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

std::string iso_day(std::int64_t time) {
  using namespace std::chrono;
  const year_month_day day = local_date(time).value_or(sys_days());
  const auto two_digits = [](unsigned number) {
    return std::to_string(100 + number).substr(1);
  };
  return std::to_string(static_cast<int>(day.year())) + "-" +
         two_digits(static_cast<unsigned>(day.month())) + "-" +
         two_digits(static_cast<unsigned>(day.day()));
}

/// Where a name and number do not tell who is meant, their row in the class does.
std::string stem_of_pupil(const ClassRecord& record, std::size_t row) {
  const auto stem_of = [](const PupilRecord& each) {
    return safe_file_stem(each.pupil.name + " " + each.pupil.number);
  };
  const std::string stem = stem_of(record.pupils[row]);
  const auto alike = std::count_if(record.pupils.begin(), record.pupils.end(),
                                   [&](const PupilRecord& each) { return stem_of(each) == stem; });
  return alike == 1 && !stem.empty() ? stem : stem + "(" + std::to_string(row + 1) + ")";
}

}  // namespace

std::string follow_up_file_stem(const ClassRecord& record, const Assignment& follow_up,
                                Language language) {
  const Pack& pack = *follow_up.pack();
  std::string subject = safe_file_stem(pack.lessons.front()->title.in(language));
  for (std::size_t row = 0; row < record.pupils.size(); ++row) {
    if (follow_up.only_for == std::vector{record.pupils[row].key}) {
      subject = stem_of_pupil(record, row);
    }
  }
  return iso_day(follow_up.time) + "_" + subject + "_" +
         safe_file_stem(pack.id.substr(pack.id.rfind('-') + 1));
}

std::vector<std::filesystem::path> give_follow_ups(Gradebook& book, const ClassRecord& record,
                                                   const FollowUps& made,
                                                   const std::filesystem::path& folder,
                                                   const PackFormat& format,
                                                   const std::atomic<bool>* cancel) {
  std::vector<std::filesystem::path> files;
  std::map<std::filesystem::path, std::string> to_write;
  std::vector<Assignment> to_assign;
  for (const Assignment& each : made.packs) {
    files.push_back(folder /
                    (follow_up_file_stem(record, each, format.language) + format.extension));
    if (std::error_code ignored;
        !is_cancelled(cancel) && !std::filesystem::is_regular_file(files.back(), ignored)) {
      to_write[files.back()] = format.bytes(*each.pack());
    }
    if (std::none_of(record.assignments.begin(), record.assignments.end(),
                     [&](const Assignment& old) { return old.pack()->id == each.pack()->id; })) {
      to_assign.push_back(each);
    }
  }
  if (is_cancelled(cancel)) {
    return {};
  }
  // The files come first, so that nobody is listed as owing a pack that could not be saved.
  create_folder(folder);
  for (const auto& [file, bytes] : to_write) {
    write_file_atomically(file, bytes);
  }
  if (!to_assign.empty()) {
    book.assign(record.key, to_assign);
  }
  return files;
}

}  // namespace mangala
