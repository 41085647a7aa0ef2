#pragma once

#include <string>

#include "mangala/rules.hpp"

namespace mangala::cli {

/// The board as lines of text, with `bottom`'s row below and each row named beside it.
std::string text_board(const Position& position, Side bottom, const std::string& bottom_name,
                       const std::string& top_name);

}  // namespace mangala::cli
