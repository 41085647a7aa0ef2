#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "live/invitation.hpp"
#include "live/protocol.hpp"
#include "net/client.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

/// A pupil on loopback who joins under a name and plays by lot. It acts only when it is stepped.
class Contestant {
 public:
  Contestant(const std::string& url, std::string name, unsigned seed = 1)
      : invitation_(live::read_invitation(url).value()), name_(std::move(name)), random_(seed) {}

  /// Dials if it must, takes in what has come, and moves if it may.
  void step() {
    if (!link_ || link_->is_closed()) {
      link_ = net::dial(invitation_.address, live::socket_path, [] {});
      acted_.reset();
      say(live::Hello{.code = invitation_.code, .token = token_});
    }
    for (const std::string& text : link_->take()) {
      std::visit([this](const auto& reply) { hear(reply); }, live::read_reply(text).value());
    }
    if (const live::Table* const own = table(); own != nullptr && moves_by_itself &&
                                                is_to_move(*own) &&
                                                acted_ != own->act(live::Deal::Move)) {
      acted_ = own->act(live::Deal::Move);
      const GameRecord& game = own->match.game().record;
      const Pit pit = random_.pick(legal_moves(game.rules(), game.position()));
      say(own->act(live::Deal::Move, pit.number));
    }
  }

  void drop_out() { link_.reset(); }
  void say(const live::Request& request) { link_->send(live::write_request(request)); }

  /// The one that it must now play or vote in. Null if there is none.
  [[nodiscard]] const live::Table* table() const {
    const auto found = tables.find(post.match);
    return found == tables.end() || found->second.is_over() ? nullptr : &found->second;
  }

  bool moves_by_itself = true;
  live::Post post;
  /// The latest word of each.
  std::map<live::MatchId, live::Table> tables;

 private:
  [[nodiscard]] bool is_to_move(const live::Table& own) const {
    const std::optional<Side> side = own.is_vote ? Side::South : own.side_of(post.you);
    return !own.is_halted && own.match.to_move() == side;
  }

  void hear(const live::Lobby& lobby) {
    if (std::exchange(token_, lobby.token) == lobby.token && has_asked_) {
      return;
    }
    live::Join request{.typed = {name_}};
    for (const live::ListedName& each : lobby.names) {
      request.key = each.pupil.name == name_ ? each.key : request.key;
    }
    has_asked_ = true;
    say(request);
  }
  void hear(const live::Post& latest) { post = latest; }
  void hear(const live::Table& latest) { tables.insert_or_assign(latest.id, latest); }
  template <typename Other>
  void hear(const Other& /*reply*/) {}

  live::Invitation invitation_;
  std::string name_;
  Random random_;
  std::string token_;
  bool has_asked_ = false;
  std::unique_ptr<live::Link> link_;
  std::optional<live::Act> acted_;
};

}  // namespace mangala::test
