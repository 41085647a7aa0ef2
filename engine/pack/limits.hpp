#pragma once

#include <cstddef>

/// The limits of the pack format. docs/pack-format.md states the same numbers.
namespace mangala::limits {

inline constexpr std::size_t file_megabytes = 32;
inline constexpr std::size_t file_bytes = file_megabytes * 1024 * 1024;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t json_values = 2'000'000;
inline constexpr std::size_t keys_in_object = 1000;
inline constexpr std::size_t lessons = 1000;
inline constexpr std::size_t steps_in_lesson = 10'000;
inline constexpr std::size_t steps_in_pack = 100'000;
inline constexpr std::size_t id_characters = 100;
inline constexpr std::size_t text_characters = 10'000;
inline constexpr std::size_t moves = 500;
inline constexpr std::size_t marks = 100;
inline constexpr std::size_t hints = 20;
inline constexpr std::size_t themes = 20;
inline constexpr std::size_t choices = 8;
inline constexpr std::size_t variants = 4;
inline constexpr std::size_t picture_kilobytes = 1000;
inline constexpr int picture_side = 2048;
/// Of the file, so that the rest has room.
inline constexpr std::size_t all_pictures_megabytes = 20;
inline constexpr int difficulty = 5;
inline constexpr int points = 100;
inline constexpr int minutes = 600;
inline constexpr int edition = 1'000'000;
/// The rest are only counted.
inline constexpr std::size_t problems_told = 100'000;

}  // namespace mangala::limits
