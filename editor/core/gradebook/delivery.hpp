#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "classroom/user_file.hpp"

namespace mangala::editor {

/// Results on their way into the gradebook.
struct Delivery {
  /// With none they go to the only class, or to a new one if there is no class.
  std::optional<ClassKey> to;
  /// Files, folders and zips.
  std::vector<std::filesystem::path> paths;
  Decoder decoder;
  std::string chat;
  /// Those that an earlier delivery read and could not file.
  std::vector<Received> read_before;

  /// Where to look for a pack that the class has yet to be given, in this order.
  std::vector<Shared<Pack>> packs;
  std::vector<std::filesystem::path> pack_files;
  std::string new_class_name;
};

/// A file or a folder, and the first text in it that is not UTF-8.
struct Undecoded {
  std::filesystem::path path;
  std::string bytes;
  /// The class that it was brought to.
  std::optional<ClassKey> to;
};

struct Receipt {
  std::optional<ClassKey> filed_in;
  Filing filing;
  /// The id of the pack that most results were for.
  std::string pack;
  std::vector<Received> lacking_a_class;
  std::vector<Received> lacking_a_pack;
  std::vector<Undecoded> undecoded;
};

/// Changes nothing if it is cancelled while it reads. Throws Error.
Receipt deliver(Gradebook& book, const Delivery& delivery, const std::atomic<bool>* cancel);

}  // namespace mangala::editor
