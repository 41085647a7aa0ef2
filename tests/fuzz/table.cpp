#include <algorithm>
#include <fstream>

#include "platform/files.hpp"
#include "platform/solver_files.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

constexpr RuleSet tiny_rules{.pits = 2, .stones = 1};
constexpr int table_stones = 3;

/// A genuine cached table and checkpoint. They need a temporary folder of their own, which
/// scripts/fuzz.sh gives.
struct SolverFiles {
  SolverFiles() {
    table.build(Resources());
    cache.save(table);
    cached_bytes = read_file(table_file);
    BoundsTable few(BoundsTable::least_bytes, Resources());
    few.remember(BoundsTable::hash(1), {.least = 1, .most = 3, .pit = 2});
    checkpoint.save(few, 1);
    checkpoint_bytes = read_file(checkpoint_file);
  }

  std::filesystem::path folder = std::filesystem::temp_directory_path() / "mangala-fuzz";
  TableCache cache{folder};
  EndgameTable table{tiny_rules, table_stones, Resources()};
  std::filesystem::path table_file = cache.file(tiny_rules, table_stones);
  std::filesystem::path checkpoint_file = folder / "checkpoint";
  Checkpoint checkpoint{checkpoint_file, tiny_rules, start_position(tiny_rules)};
  BoundsTable bounds{BoundsTable::least_bytes, Resources()};
  std::string cached_bytes;
  std::string checkpoint_bytes;
};

/// Each pair of bytes is one harm: a place and the bits to flip there, or with none, a new length.
std::string harmed(std::string file, std::string_view harms) {
  for (; harms.size() >= 2; harms.remove_prefix(2)) {
    const std::size_t place = static_cast<unsigned char>(harms[0]);
    if (harms[1] == 0) {
      file.resize(place);
    } else if (place < file.size()) {
      file[place] = static_cast<char>(file[place] ^ harms[1]);
    }
  }
  return file;
}

void put(const std::filesystem::path& file, std::string_view bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

void try_cached_table(const SolverFiles& files, const std::string& bytes) {
  put(files.table_file, bytes);
  if (!files.cache.load(files.table)) {
    require(bytes != files.cached_bytes, "a whole table loads");
    require(!files.cache.has(tiny_rules, table_stones), "a damaged table is removed");
    return;
  }
  files.cache.save(files.table);
  require(read_file(files.table_file) == bytes, "only what was saved can be loaded");
}

void try_checkpoint(SolverFiles& files) {
  const auto contents = unless_refused([&] { return files.checkpoint.load(1024); });
  if (contents) {
    contents->pour_into(files.bounds);
  }
}

}  // namespace

void try_table(std::string_view bytes) {
  static SolverFiles files;
  try_cached_table(files, harmed(files.cached_bytes, bytes));
  put(files.checkpoint_file, harmed(files.checkpoint_bytes, bytes));
  try_checkpoint(files);

  // Any contents under a right checksum.
  const std::string label = files.checkpoint_bytes.substr(0, files.checkpoint_bytes.find('\n'));
  SealedFile{files.checkpoint_file, label}.write(
      std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
  try_checkpoint(files);
}

}  // namespace mangala::fuzz
