#pragma once

#include <memory>
#include <string>
#include <vector>

#include "live/invitation.hpp"
#include "live/protocol.hpp"
#include "net/client.hpp"
#include "tests/e2e/child.hpp"

namespace mangala::test {

/// A pupil's device that says only what it is told to.
class ScriptedPhone {
 public:
  explicit ScriptedPhone(const std::string& url, std::string token = "")
      : token_(std::move(token)) {
    const live::Invitation invitation = live::read_invitation(url).value();
    link_ = net::dial(invitation.address, live::socket_path, [] {});
    say(live::Hello{.code = invitation.code, .token = token_});
  }

  /// Takes the name from the list, or else types it.
  void join(const std::string& name) {
    const auto lobby = await<live::Lobby>();
    token_ = lobby.token;
    live::Join request{.typed = {name}};
    for (const live::ListedName& each : lobby.names) {
      request.key = each.pupil.name == name ? each.key : request.key;
    }
    say(request);
    await<live::Seated>();
  }

  void answer(const Answers& answers) {
    say(live::Batch{++batches_, token_, answers});
    await<live::Saved>();
  }

  void say(const live::Request& request) { link_->send(live::write_request(request)); }
  [[nodiscard]] const std::string& token() const { return token_; }

  /// Passes over all that comes before it.
  template <typename Wanted>
  Wanted await(const std::function<bool(const Wanted&)>& suits = nullptr) {
    std::optional<Wanted> found;
    wait_until("the class to reply", [&] {
      for (const std::string& text : link_->take()) {
        replies_.push_back(live::read_reply(text).value());
      }
      for (; !found && !replies_.empty(); replies_.erase(replies_.begin())) {
        const auto* const reply = std::get_if<Wanted>(&replies_.front());
        found =
            reply != nullptr && (!suits || suits(*reply)) ? std::optional(*reply) : std::nullopt;
      }
      return found.has_value();
    });
    return found.value();
  }

 private:
  std::string token_;
  std::unique_ptr<live::Link> link_;
  std::vector<live::Reply> replies_;
  std::int64_t batches_ = 0;
};

}  // namespace mangala::test
