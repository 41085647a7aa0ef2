#pragma once

#include <optional>
#include <string_view>
#include <type_traits>

#include "i18n/message.hpp"
#include "mangala/prove.hpp"

// Each target gives any bytes to a reader, and then uses what was read. It returns, or it has
// found a fault.

namespace mangala::fuzz {

void try_pack(std::string_view bytes);
void try_position(std::string_view text);
void try_game(std::string_view text);
void try_progress(std::string_view bytes);
void try_result(std::string_view bytes);
void try_list(std::string_view bytes);
void try_table(std::string_view bytes);
void try_message(std::string_view text);
void try_room(std::string_view script);
void try_device(std::string_view script);
void try_gradebook(std::string_view rows);
void try_tournament(std::string_view bytes);
void try_picture(std::string_view bytes);

/// Enough for the shortest proofs. The time belongs to the readers.
inline constexpr Budget small_budget{200};

/// Stops the run, and libFuzzer keeps the input, unless the claim holds.
void require(bool holds, const char* claim);

/// Puts the message into words in both languages.
void speak(const Message& message);

/// Empty if the reader refuses its input, which it may do only with an Error.
template <typename Read>
std::optional<std::invoke_result_t<Read>> unless_refused(Read read) {
  try {
    return read();
  } catch (const Error& error) {
    speak(message_of(error));
    return std::nullopt;
  }
}

}  // namespace mangala::fuzz
