#include "platform/solver_files.hpp"

#include <algorithm>
#include <array>

#include "i18n/message.hpp"
#include "mangala/notation.hpp"
#include "platform/files.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

/// A digit for each switch that decides what a move does.
std::string switch_digits(const RuleSet& rules) {
  return rules_key(rules, "", Decides::Board);
}

SealedFile table_file(const std::filesystem::path& path) {
  return {path, "mangala-endgames 1 " + path.filename().string()};
}

std::span<std::uint8_t> bytes_of_words(std::vector<std::uint64_t>& words) {
  return {reinterpret_cast<std::uint8_t*>(words.data()), words.size() * sizeof(std::uint64_t)};
}

}  // namespace

std::filesystem::path TableCache::file(const RuleSet& rules, int stones) const {
  return folder_ / ("endgames-" + switch_digits(rules) + "-" + std::to_string(stones));
}

SealedFile TableCache::sealed(const EndgameTable& table) const {
  return table_file(file(table.rules(), table.stones()));
}

bool TableCache::has(const RuleSet& rules, int stones) const {
  std::error_code unknown;
  return std::filesystem::is_regular_file(file(rules, stones), unknown);
}

bool TableCache::load(const EndgameTable& table) const {
  if (sealed(table).read(table.bytes())) {
    return true;
  }
  std::error_code ignored;
  std::filesystem::remove(sealed(table).path, ignored);
  return false;
}

void TableCache::save(const EndgameTable& table) const {
  if (table.bytes().size() <= largest_table) {
    create_folder(folder_);
    make_room(table.bytes().size());
    sealed(table).write(table.bytes());
  }
}

void TableCache::make_room(std::uint64_t bytes) const {
  std::error_code ignored;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> tables;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    // The folder may be one of the user's, with files of any name.
    if (entry.is_regular_file(ignored) && table_file(entry.path()).size()) {
      tables.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::sort(tables.rbegin(), tables.rend());
  for (const auto& table : tables) {
    bytes += std::filesystem::file_size(table.second, ignored);
    if (bytes > largest_folder) {
      std::filesystem::remove(table.second, ignored);
    }
  }
}

Checkpoint::Checkpoint(std::filesystem::path path, const RuleSet& rules, const Position& position)
    : file_{std::move(path),
            "mangala-checkpoint 1 " + switch_digits(rules) + " " + to_string(position)} {}

bool Checkpoint::exists() const {
  std::error_code unknown;
  return std::filesystem::exists(file_.path, unknown);
}

void Checkpoint::save(const BoundsTable& bounds, std::uint64_t nodes) const {
  std::array<std::uint64_t, Bounds::most_effort + 1> counts{};
  bounds.for_each(0, [&](BoundsTable::Hash, Bounds proved) {
    ++counts.at(static_cast<std::size_t>(proved.effort));
  });
  const std::uint64_t room = bytes_for(bounds.bytes()) / (2 * sizeof(std::uint64_t)) - 1;
  std::size_t least_effort = counts.size();
  std::uint64_t kept = 0;
  while (least_effort > 0 && kept + counts.at(least_effort - 1) <= room) {
    kept += counts.at(--least_effort);
  }

  std::vector<std::uint64_t> words;
  words.reserve(static_cast<std::size_t>(2 * kept + 1));
  bounds.for_each(static_cast<int>(least_effort), [&](BoundsTable::Hash hash, Bounds proved) {
    words.push_back(static_cast<std::uint64_t>(hash));
    words.push_back(proved.packed());
  });
  words.push_back(nodes);
  file_.write(bytes_of_words(words));
}

Checkpoint::Contents Checkpoint::load(std::uint64_t most_bytes) const {
  const auto failure = [&](const char* key) {
    return Error(msg(key).with("file", file_.path.string()));
  };
  const std::optional<std::size_t> size = file_.size();
  if (!size) {
    throw failure("solve.checkpoint.foreign");
  }
  if (*size > most_bytes) {
    throw failure("solve.checkpoint.too-large");
  }
  Contents contents{.words = std::vector<std::uint64_t>(*size / sizeof(std::uint64_t))};
  if (contents.words.size() % 2 != 1 || !file_.read(bytes_of_words(contents.words))) {
    throw failure("solve.checkpoint.damaged");
  }
  contents.nodes = contents.words.back();
  contents.words.pop_back();
  return contents;
}

void Checkpoint::Contents::pour_into(BoundsTable& bounds) const {
  for (std::size_t index = 0; index < words.size(); index += 2) {
    if (words[index] >> BoundsTable::key_bits == 0) {
      bounds.remember(BoundsTable::Hash{words[index]}, Bounds::unpacked(words[index + 1]));
    }
  }
}

}  // namespace mangala
