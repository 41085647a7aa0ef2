#pragma once

#include <filesystem>

#include "classroom/book/gradebook.hpp"
#include "cli/outputs.hpp"
#include "cli/request.hpp"

// What the options of the `class` verbs point at. Each throws Error, which says what does exist.

namespace mangala::cli {

/// It need not exist.
std::filesystem::path book_file(const Request& request);
/// The same, but a `--book` that is missing is a mistake.
std::filesystem::path existing_book_file(const Request& request);

/// Why that name, or none, chooses none of these classes.
Message describe_class_choice(const std::optional<std::string>& name,
                              const std::vector<ClassEntry>& classes);

/// That of `--name`, or else the only one.
ClassRecord chosen_class(const Request& request, const Gradebook& book);

/// Whether the words are their whole name, their number or `id:N`.
bool is_called(std::int64_t id, const Pupil& pupil, const std::string& words);

/// The place in the record of the one pupil whose whole name, number or `id:N` is the option.
std::size_t chosen_pupil(const Request& request, const ClassRecord& record,
                         const std::string& option = "pupil");

const Pupil& pupil_with_key(const ClassRecord& record, PupilKey key);

/// The one whose pack's id is `--assignment`.
const Assignment& chosen_assignment(const Request& request, const ClassRecord& record);

/// As `claim_outputs`, and not even `--force` replaces the gradebook.
void claim_class_outputs(const Request& request, const std::vector<Output>& outputs);

/// Says what a verb did, in words or as JSON.
Exit answer(const Request& request, const Json& object, const Message& words);

template <typename Key>
std::int64_t id_of(Key key) {
  return static_cast<std::int64_t>(key);
}

Json pupil_with_id(PupilKey key, const Pupil& pupil);

}  // namespace mangala::cli
