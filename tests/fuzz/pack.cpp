#include "pack/check.hpp"
#include "pack/file.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {

void try_pack(std::string_view bytes) {
  const PackFile file = parse_pack(bytes);
  for (const Problem& refusal : file.refusals) {
    speak(refusal.message);
  }
  if (!file.pack) {
    require(!file.refusals.empty(), "a refused pack has a reason");
    return;
  }
  for (const Problem& problem : check(*file.pack, small_budget)) {
    speak(problem.message);
  }
  const std::string saved = save_pack(*file.pack);
  require(save_pack(load_pack(saved)) == saved, "a saved pack opens unchanged");
}

}  // namespace mangala::fuzz
