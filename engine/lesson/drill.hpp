#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "lesson/knowledge.hpp"
#include "lesson/step_ref.hpp"

namespace mangala {

/// Answers to drills are logged under this id, which no pack can have.
inline constexpr std::string_view drills_pack_id = "/drills";

/// A fresh question that the misconception's holder gets wrong, and that turns on no other rule.
/// Empty if a short search finds none under these rules.
std::optional<StepRef> make_drill(const Weakness& weakness, std::uint64_t seed);

/// A drill's place says all that it asks, so its answers can be graded with no pack.
std::optional<StepRef> drill_at(std::string_view place);

}  // namespace mangala
