#pragma once

#include <cstdint>
#include <optional>

#include "pack/model.hpp"

namespace mangala {

enum class Ask : std::uint8_t { Landing, Captured, Gain, Rule, NextPlayer };
inline constexpr Names<Ask, 5> ask_names{{"landing", "captured", "gain", "rule", "next-player"}};

struct PredictStep {
  std::optional<Pit> move;
  std::optional<Ask> ask;

  static const StepType& type();
  bool operator==(const PredictStep&) const = default;
};

}  // namespace mangala
