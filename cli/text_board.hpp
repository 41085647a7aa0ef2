#pragma once

#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala::cli {

/// The board as lines of text, with `bottom`'s row below and each row named beside it.
Message text_board(const Position& position, Side bottom, const Message& bottom_name,
                   const Message& top_name);

}  // namespace mangala::cli
