#include "editor/core/live/opening.hpp"

#include "base/mapped.hpp"
#include "classroom/live/tournament_names.hpp"
#include "editor/core/findings.hpp"
#include "editor/core/phrase.hpp"
#include "editor/export/web_page.hpp"
#include "net/server.hpp"

namespace mangala::editor {
namespace {

Opened open_live_class(live::ClassOptions options, const ClassWish& wish, Language language,
                       const exports::Control& control) {
  const Shared<Pack> pack = options.pack;

  try {
    if (!pack->id.empty()) {
      exports::select_lessons(*pack, {}, control);
    }
    options.page = exports::make_class_page(*pack, {language});
    control.stop_if_cancelled();
    const std::optional<ClassKey> wanted =
        wish.key || wish.tournament.empty()
            ? wish.key
            : live::class_for_tournament(wish.tournament, options.book, language);
    options.key = wanted ? *wanted : live::class_for_room(options.book, *pack, language);
    return {std::make_unique<live::LiveClass>(options), options.key};
  } catch (const exports::Refused& refused) {
    return {.failure = phrase("live.start.errors").with("count", std::ssize(refused.errors)),
            .errors = mapped(refused.errors, [&](const Problem& problem) {
              const Finding finding = finding_of(*pack, problem);
              return Message::joined(
                  {place_name(*pack, finding.place, language), in_plain_words(*pack, finding)},
                  ": ");
            })};
  } catch (const net::PortInUse& error) {
    return {.failure = message_of(error), .is_port_in_use = true};
  } catch (const Error& error) {
    return {.failure = message_of(error)};
  }
}

}  // namespace

ClassOpening::ClassOpening(const ClassWish& wish, const Workspace& workspace, JobRunner& jobs) {
  const Services& services = workspace.services();
  const live::ClassOptions options{.book = services.gradebook_file,

                                   .pack = wish.pack,
                                   .bind = services.class_address,
                                   .port = wish.port,
                                   .on_change = services.wake};

  job_ = {jobs, [options, wish, language = workspace.language(),
                 part_done = part_done_](const std::atomic<bool>& cancelled) {
            const auto watch = [&](const exports::Headway& headway) {
              *part_done = static_cast<float>(headway.done) / static_cast<float>(headway.total);
            };
            return open_live_class(options, wish, language, {{.cancel = &cancelled}, watch});
          }};
}

}  // namespace mangala::editor
