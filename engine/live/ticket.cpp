#include "live/ticket.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "base/stable_hash.hpp"
#include "learner/log_json.hpp"
#include "pack/saved_file.hpp"

namespace mangala::live {
namespace {

constexpr FileFormat ticket_format{"mangala-seat", 1};
constexpr FileFormat lessons_format{"mangala-seat-lessons", 1};
constexpr const char* seats_folder = "live";
constexpr const char* ticket_file = "live/seat.json";
constexpr const char* lessons_file = "live/lessons.json";
constexpr const char* stub_ending = "stub.json";
/// A browser keeps some 2.5 million characters for a site.
constexpr std::size_t largest_kept_lessons = 1'500'000;

/// What came as a message is kept as one.
template <typename Kind>
std::optional<Kind> kept_reply(Fields& fields, const char* key) {
  const std::optional<Reply> reply = read_reply(
      fields.or_empty(key, [](const Value& value) { return std::string(value.exact_string()); }));
  const Kind* const found = reply ? std::get_if<Kind>(&*reply) : nullptr;
  return found == nullptr ? std::nullopt : std::optional(*found);
}

bool read_kept(const Storage& storage, const std::string& file, FileFormat format,
               const std::function<void(Fields&)>& read) {
  try {
    const std::optional<std::string> bytes = storage.read(file);
    if (bytes) {
      read_saved_file(*bytes, format, read);
    }
    return bytes.has_value();
  } catch (const Error&) {
    return false;
  }
}

void discard(Storage& storage, const std::string& file) {
  try {
    storage.remove(file);
  } catch (const Error&) {
    // The class knows that the seat has ended, and says so again.
  }
}

std::optional<Ticket> read_ticket(const Storage& storage, const std::string& file) {
  Ticket ticket;
  const bool is_read = read_kept(storage, file, ticket_format, [&](Fields& fields) {
    const auto any_number = [](const Value& value) {
      constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / 4;
      return value.long_number(-most, most);
    };
    const State state = kept_reply<State>(fields, "state").value_or(State());
    ticket = {{fields.or_empty("address", &Value::string), fields.or_empty("code", &Value::string)},
              fields.or_empty("token", &Value::string),
              fields.or_empty("time", any_number),
              kept_reply<Seated>(fields, "seated"),
              state.setting,
              state.team,
              fields.or_empty("offset", any_number)};
  });
  return is_read ? std::optional(ticket) : std::nullopt;
}

void write_ticket(Storage& storage, const std::string& file, const Ticket& ticket) {
  Json json = start_saved_file(ticket_format);
  json["address"] = ticket.invitation.address;
  json["code"] = ticket.invitation.code;
  json["token"] = ticket.token;
  json["time"] = ticket.time;
  json["offset"] = ticket.offset;
  json["seated"] = ticket.seat ? write_reply(*ticket.seat) : "";
  json["state"] = write_reply(State{.setting = ticket.setting, .team = ticket.team});
  storage.write(file, compact_json(json));
}

}  // namespace

std::string prefix_of(const Ticket& ticket) {
  return std::string(seats_folder) + "/" + stable_hash(ticket.token) + ".";
}

std::optional<Ticket> load_ticket(const Storage& storage) {
  return read_ticket(storage, ticket_file);
}

void save_ticket(Storage& storage, const Ticket& ticket) {
  write_ticket(storage, ticket_file, ticket);
}

std::optional<Lessons> load_lessons(const Storage& storage) {
  std::optional<Lessons> lessons;
  read_kept(storage, lessons_file, lessons_format,
            [&](Fields& fields) { lessons = kept_reply<Lessons>(fields, "lessons"); });
  return lessons;
}

void save_lessons(Storage& storage, const Lessons& lessons) {
  if (lessons.pack.size() > largest_kept_lessons) {
    discard(storage, lessons_file);
    return;
  }
  Json json = start_saved_file(lessons_format);
  json["lessons"] = write_reply(lessons);
  storage.write(lessons_file, compact_json(json));
}

void give_up(Storage& storage, const Ticket& ticket) {
  if (ticket.seat) {
    write_ticket(storage, prefix_of(ticket) + stub_ending,
                 {ticket.invitation, ticket.token, ticket.time, Seated{.pack = ticket.seat->pack}});
  }
  discard(storage, ticket_file);
  discard(storage, lessons_file);
}

std::vector<Ticket> load_stubs(const Storage& storage) {
  std::vector<Ticket> stubs;
  for (const std::string& file : storage.list(seats_folder)) {
    const auto stub = file.ends_with(stub_ending) ? read_ticket(storage, file) : std::nullopt;
    if (stub && stub->seat) {
      stubs.push_back(*stub);
    }
  }
  return stubs;
}

void remove_stub(Storage& storage, const Ticket& stub) {
  const std::string prefix = prefix_of(stub);
  for (const std::string& file : storage.list(seats_folder)) {
    if (file.starts_with(prefix) && !file.ends_with(stub_ending)) {
      discard(storage, file);
    }
  }
  discard(storage, prefix + stub_ending);
}

}  // namespace mangala::live
