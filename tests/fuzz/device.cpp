#include "live/device.hpp"

#include <utility>

#include "base/letters.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

class ScriptedLink final : public live::Link {
 public:
  explicit ScriptedLink(std::vector<std::string>& replies) : replies_(replies) {}

  void send(const std::string& text) override {
    require(live::read_request(text).has_value(), "a request can be read");
  }
  std::vector<std::string> take() override { return std::exchange(replies_, {}); }
  [[nodiscard]] bool is_closed() const override { return false; }

 private:
  std::vector<std::string>& replies_;
};

/// What a pupil and their screens do with whatever the class has said.
void carry_on(live::Device& device) {
  if (device.stage() == live::Stage::Choosing) {
    device.join({1});
  } else if (device.stage() == live::Stage::Returning) {
    device.vouch();
  } else if (device.stage() == live::Stage::Seated) {
    device.outbox().workbook().write(*device.pack(), {"p/a", "0123456789abcdef"});
    for (const live::Table& table : device.play().take_finished()) {
      live::archive_entries(table, device.play().side_at(table).value_or(Side::South), 0);
    }
  }
  require(device.next_update_in().value_or(0) >= 0, "the next update is not in the past");
}

}  // namespace

/// After its first sign, a line is what the class says. `k` reloads, and `s` replaces the stored
/// seat first.
void try_device(std::string_view script) {
  constexpr std::size_t most_lines = 100;
  const live::Invitation invitation =
      live::read_invitation(script).value_or(live::Invitation{"127.0.0.1:8640", "483920"});
  MemoryStorage storage;
  std::vector<std::string> replies;
  std::int64_t now = 1000;
  std::optional<live::Device> device;
  std::vector<std::string_view> lines = split_at(script, "\n");
  lines.resize(std::min(lines.size(), most_lines));
  for (const std::string_view line : lines) {
    if (line.front() == 's') {
      storage.write("live/seat.json", line.substr(1));
    }
    if (!device || line.front() == 'k' || line.front() == 's') {
      device.emplace(
          storage, [&](const std::string&) { return std::make_unique<ScriptedLink>(replies); },
          [&] { return now; }, static_cast<std::uint64_t>(now));
      device->enter(invitation);
      device->update();
    }
    now += 300;
    replies.emplace_back(line.substr(1));
    device->update();
    carry_on(*device);
  }
}

}  // namespace mangala::fuzz
