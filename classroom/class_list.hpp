#pragma once

#include "classroom/lists/list_file.hpp"
#include "classroom/lists/reading.hpp"

namespace mangala {

inline std::vector<Pupil> only_class_of(const std::vector<ListSheet>& sheets) {
  const ListReading list = read_list(sheets);
  if (list.classes.size() != 1) {
    throw Error(msg("class-list.empty"));
  }
  return list.classes.front().pupils;
}

inline std::vector<Pupil> read_class_list(std::string_view bytes) {
  return only_class_of(read_list_bytes(bytes));
}

inline std::vector<Pupil> load_class_list(const std::filesystem::path& file,
                                          const Decoder& decoder = {}) {
  return only_class_of(load_list_file(file, decoder));
}

}  // namespace mangala
