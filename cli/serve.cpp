#include <algorithm>
#include <array>
#include <future>
#include <istream>
#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "base/mapped.hpp"
#include "classroom/live/live_tournament.hpp"
#include "classroom/live/qr.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "cli/class_choice.hpp"
#include "cli/interrupt.hpp"
#include "cli/serve_games.hpp"
#include "cli/serve_orders.hpp"
#include "cli/verbs.hpp"
#include "editor/export/web_page.hpp"
#include "net/server.hpp"
#include "platform/console.hpp"

namespace mangala::cli {
namespace {

using TypedLine = std::future<std::optional<std::string>>;

/// Empty at the end of the input. A read cannot be broken off, so nobody waits for its thread.
TypedLine await_line(std::istream& in) {
  std::packaged_task read([&in] {
    std::string line;
    return std::getline(in, line) ? std::optional(line) : std::nullopt;
  });
  TypedLine line = read.get_future();
  std::thread(std::move(read)).detach();
  return line;
}

/// Two rows to a line, black on white whatever the terminal's colours are.
void print_qr(std::ostream& terminal, const std::string& url) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  std::vector<std::vector<bool>> rows = live::qr_modules(url);
  rows.push_back(rows.front());
  for (std::size_t y = 0; y + 1 < rows.size(); y += 2) {
    terminal << "\x1B[30;107m";
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      terminal << blocks[(rows[y][x] ? 1U : 0U) + (rows[y + 1][x] ? 2U : 0U)];
    }
    terminal << "\x1B[0m\n";
  }
}

void announce_class(const Request& request, const live::LiveClass& live_class) {
  const live::RoomView view = live_class.view();
  const auto urls = mapped(live_class.doorways(), [](const auto& each) { return each.url; });
  if (request.json) {
    request.print_json({{"url", urls.front()},
                        {"urls", urls},
                        {"code", view.code},
                        {"port", view.port},
                        {"class", view.class_name}});
    return;
  }
  if (request.streams.err_is_terminal) {
    print_qr(request.streams.err, urls.front());
  }
  request.print(msg("cli.serve.ready").with("class", view.class_name).with("url", urls.front()));
  for (std::size_t index = 1; index < urls.size(); ++index) {
    request.print(msg("cli.serve.other-card")
                      .with("card", live_class.doorways()[index].card)
                      .with("url", urls[index]));
  }
  if (!request.option("bind") && urls.front().starts_with("http://127.")) {
    request.print(msg("cli.serve.no-network"));
  }
  request.print(describe_room(view));
  request.print(msg("cli.serve.how"));
}

live::ClassOptions wanted_class(const Request& request) {
  const Shared<Pack> pack =
      request.files.empty() ? Pack() : read_pack_argument(request, request.files.front());
  // Bad terms are refused before anything is written.
  with_chosen_terms(request, {});
  live::ClassOptions options{
      .book = book_file(request),
      .pack = pack,
      .page = exports::make_class_page(*pack, {.language = request.language}),
      .bind = request.option("bind"),
      .port = request.optional_number("port", 0, 65535)};
  if (options.bind == "localhost") {
    options.bind = "127.0.0.1";
  }
  std::optional<ClassKey> key;
  if (request.option("name")) {
    key = chosen_class(request, Gradebook(existing_book_file(request))).key;
  }
  if (const std::optional<std::string> file = request.option("tournament"); file && key) {
    // It throws now if the file is no tournament of this gradebook.
    live::seats_among(tournament::load_tournament(*file), options.book, {});
  } else if (file) {
    key = live::class_for_tournament(*file, options.book, request.language);
  }
  options.key = key ? *key : live::class_for_room(options.book, *pack, request.language);
  return options;
}

void complain_once(const Request& request, const char* key, const Message& cause, bool& was_told) {
  if (!std::exchange(was_told, !cause.empty()) && was_told) {
    request.complain(msg(key).with("cause", cause));
  }
}

/// Until the class is ended or a signal comes. True if it was ended.
bool take_orders(const Request& request, live::LiveClass& live_class,
                 const std::optional<live::LiveTournament>& cup) {
  constexpr std::chrono::milliseconds glance(50);
  request.streams.in.tie(nullptr);
  TypedLine next = await_line(request.streams.in);
  bool was_failing = false;
  bool was_troubled = false;
  while (!InterruptGuard::has_come) {
    request.streams.out.flush();
    const live::RoomView view = live_class.view();
    if (view.has_ended) {
      return true;
    }
    complain_once(request, "cli.serve.not-saving", view.failure, was_failing);
    complain_once(request, "cli.serve.not-directing", cup ? cup->direction().trouble : Message(),
                  was_troubled);
    if (!next.valid()) {
      std::this_thread::sleep_for(glance);
    } else if (next.wait_for(glance) == std::future_status::ready) {
      const std::optional<std::string> line = next.get();
      try {
        if (line && !obey_line(request, live_class, *line)) {
          return true;
        }
      } catch (const Error& error) {
        request.complain(message_of(error));
      }
      next = line ? await_line(request.streams.in) : TypedLine();
    }
  }
  if (InterruptGuard::is_users) {
    live_class.tell(live::End{}).get();
  }
  return InterruptGuard::is_users;
}

/// Says if it did.
bool drop_class_made_in_vain(const Request& request, const live::ClassOptions& options) {
  return !request.option("name") && live::drop_class_if_unused(options.book, options.key);
}

live::LiveClass start_class(const Request& request, const live::ClassOptions& options) {
  try {
    return live::LiveClass(options);
  } catch (const net::PortInUse& error) {
    drop_class_made_in_vain(request, options);
    throw Error(Message::joined({message_of(error), msg("cli.serve.other-port")}));
  } catch (const Error&) {
    drop_class_made_in_vain(request, options);
    throw;
  }
}

Exit run_serve(const Request& request) {
  const InterruptGuard guard;
  outlive_broken_streams();
  const live::ClassOptions options = wanted_class(request);
  live::LiveClass live_class = start_class(request, options);
  const live::RoomView view = live_class.view();
  const bool has_practice =
      std::any_of(view.pack->lessons.begin(), view.pack->lessons.end(),
                  [](const Shared<Lesson>& lesson) { return lesson->mode == Mode::Practice; });
  if (view.setting.way == live::Way::Waiting && has_practice) {
    live_class.tell(live::SetTo{{live::Way::OwnPace}}).get();
  }
  if (const live::GameSetting games = with_chosen_terms(request, view.games.setting);
      games != view.games.setting) {
    live_class.tell(live::SetGames{games}).get();
  }
  std::optional<live::LiveTournament> cup;
  if (const std::optional<std::string> file = request.option("tournament")) {
    cup.emplace(live_class, *file, options.book, request.language);
  }
  announce_class(request, live_class);
  const bool has_ended = take_orders(request, live_class, cup);
  cup.reset();
  const bool is_dropped = has_ended && drop_class_made_in_vain(request, options);
  if (!request.json && !is_dropped) {
    const char* const ended = request.files.empty() ? "cli.serve.games-ended" : "cli.serve.ended";
    request.print(msg(has_ended ? ended : "cli.serve.stopped").with("class", view.class_name));
  }
  return Exit::Fine;
}

}  // namespace

Verb serve_verb() {
  return {.name = "serve",
          .run = run_serve,
          .options = {"bind", "port", "name", "book", "rules", "games", "clock", "move-limit",
                      "tournament"},
          .files = Files::AtMostOne};
}

}  // namespace mangala::cli
