#include "editor/core/gradebook/handout.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

constexpr const char* handouts_folder = "handed-out";

/// A class whose pupils are each asked the lessons that they began stays so: naming the new
/// lessons would take the earlier ones out of their marks.
std::vector<std::string> lessons_after(const ClassRecord& record, const Handout& handout) {
  for (const Assignment& given : record.assignments) {
    if (given.pack()->id != handout.pack->id) {
      continue;
    }
    std::vector<std::string> lessons = given.lessons;
    for (const std::string& id : handout.lessons) {
      if (!lessons.empty() && std::count(lessons.begin(), lessons.end(), id) == 0) {
        lessons.push_back(id);
      }
    }
    return lessons;
  }
  return handout.lessons;
}

}  // namespace

void record_handout(Gradebook& book, const std::filesystem::path& folder, const Handout& handout) {
  if (!handout.pack->for_pupils) {
    create_folder(folder / handouts_folder);
    write_file_atomically(folder / handouts_folder / (stable_hash(handout.pack->id) + ".json"),
                          save_pack(*handout.pack));
  }
  if (handout.to) {
    const Assignment given{.editions = {handout.pack},
                           .lessons = lessons_after(book.load(*handout.to), handout)};
    book.assign(*handout.to, {given});
  }
}

std::vector<std::filesystem::path> handed_out_pack_files(const std::filesystem::path& folder) {
  return json_files_in(folder / handouts_folder);
}

}  // namespace mangala::editor
