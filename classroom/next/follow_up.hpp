#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "classroom/next/needs.hpp"
#include "pack/file.hpp"

namespace mangala {

/// Few pupils have just the same needs. So a group is those whose first need is the same, and its
/// follow-up holds what they all need.
enum class Grouping : std::uint8_t { ByNeeds, EachPupil };

/// Pupils who get one follow-up.
struct FollowUpGroup {
  std::vector<PupilKey> pupils;
  /// Places in `Needs::all`.
  std::vector<std::size_t> needs;
  /// The place in the record of a follow-up on those, which they have yet to hand in.
  std::optional<std::size_t> given;
};

/// The largest first. Everybody who has a need is in one.
std::vector<FollowUpGroup> group_pupils(const ClassRecord& record, const Needs& needs,
                                        Grouping grouping);

struct FollowUps {
  /// Those that the record has already are among them.
  std::vector<Assignment> packs;
  /// No fresh board could be found for what they missed.
  std::vector<PupilKey> unserved;
};

/// The packs hold no names. `now` is in milliseconds since 1970. This searches, and once it is
/// cancelled the outcome means nothing.
FollowUps make_follow_ups(const ClassRecord& record, const Needs& needs,
                          const std::vector<FollowUpGroup>& groups, std::int64_t now,
                          const TermOptions& options = {});

/// Who gets none, and why: a line for each reason.
std::vector<Message> describe_follow_ups(const ClassRecord& record, const Needs& needs,
                                         const FollowUps& made);

/// The kind of file in which pupils get a pack.
struct PackFormat {
  /// That of the file's name.
  Language language = Language::English;
  std::string extension = ".json";
  std::function<std::string(const Pack&)> bytes = save_pack;
};

/// Its date, its one pupil or else its first topic, and the end of its id. Whoever is sent a file
/// reads its name, so a group's names nobody.
std::string follow_up_file_stem(const ClassRecord& record, const Assignment& follow_up,
                                Language language);

/// Saves a file for each pack, in their order, and assigns the new ones. A file that is there
/// already is left as it is. If it is cancelled it changes nothing and gives none. Throws Error.
std::vector<std::filesystem::path> give_follow_ups(Gradebook& book, const ClassRecord& record,
                                                   const FollowUps& made,
                                                   const std::filesystem::path& folder,
                                                   const PackFormat& format = {},
                                                   const std::atomic<bool>* cancel = nullptr);

}  // namespace mangala
