#include "classroom/live/doorman.hpp"

#include "net/secret.hpp"

namespace mangala::live {

std::optional<Refusal> Doorman::check(const std::string& peer, const std::string& given,
                                      const std::string& code, std::int64_t now) {
  constexpr std::int64_t minute = 60'000;
  std::size_t of_all = 0;
  for (auto& each : wrong_) {
    std::erase_if(each.second, [now](const auto& tried) { return tried.second <= now - minute; });
    of_all += each.second.size();
  }
  std::erase_if(wrong_, [](const auto& each) { return each.second.empty(); });
  if (wrong_[peer].size() >= (of_all < wrong_codes_of_all ? wrong_codes_a_minute : 1)) {
    return Refusal::Wait;
  }
  const std::string digest = net::digest_of(given);
  if (digest == net::digest_of(code)) {
    return std::nullopt;
  }
  wrong_[peer].emplace(digest, now);
  return Refusal::WrongCode;
}

}  // namespace mangala::live
