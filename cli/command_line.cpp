#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/unicode.hpp"
#include "base/version.hpp"
#include "cli/verbs.hpp"
#include "i18n/catalog.hpp"
#include "i18n/language.hpp"
#include "platform/arguments.hpp"
#include "platform/encoding.hpp"

namespace mangala::cli {
namespace {

std::vector<Verb> verbs() {
  return {
      play_verb(),    compare_verb(), perft_verb(), prove_verb(),  solve_verb(),
      analyse_verb(), check_verb(),   judge_verb(), export_verb(), learn_verb(),
      compose_verb(), report_verb(),  class_verb(), serve_verb(),  tournament_verb(),
  };
}

std::string help_key(const std::string& verbs, const std::string& option) {
  const std::string own = "cli.help" + verbs + "." + option;
  return verbs.empty() || catalog(Language::English).contains(own)
             ? own
             : help_key(verbs.substr(0, verbs.rfind('.')), option);
}

void add_common_options(CLI::App& app, Request& request) {
  const auto say = [&](const char* key) {
    return request.say(msg(key));
  };
  app.allow_extras();
  app.option_defaults()->group(say("cli.label.options"));
  app.set_help_flag("-h,--help", say("cli.help.help"));
  app.set_version_flag("--version", "mangala " + std::string(product_version()),
                       say("cli.help.version"));
  app.add_flag("--json", request.json, say("cli.help.json"));
  app.add_option("--encoding", request.options["encoding"], say("cli.help.encoding"))
      ->type_name("");
  app.add_option("--lang", request.options["lang"], say("cli.help.lang"))->type_name("");
}

/// `outer` is the path of the verbs above it, such as `.class`.
void add_verb(CLI::App& app, const Verb& verb, const std::string& outer, Request& request) {
  const std::string path = outer + "." + verb.name;
  const auto help = [&](const std::string& option) {
    return request.say(msg(help_key(path, option)));
  };
  CLI::App& command = *app.add_subcommand(verb.name, request.say(msg("cli.verb" + path)));
  command.group(request.say(msg("cli.label.verbs")));
  add_common_options(command, request);
  for (const std::string& option : verb.options) {
    const std::string names = (option == "output" ? "-o,--" : "--") + option;
    command.add_option(names, request.options[option], help(option))->type_name("");
  }
  for (const std::string& flag : verb.flags) {
    command.add_flag("--" + flag, request.flags[flag], help(flag));
  }
  if (verb.files != Files::None) {
    // The verb's own words under that name are for its option.
    const bool is_option_too =
        std::count(verb.options.begin(), verb.options.end(), verb.files_name) > 0;
    add_file_arguments(command, ascii_upper(verb.files_name), request.files,
                       request.say(msg(help_key(is_option_too ? "" : path, verb.files_name))));
  }
  for (Verb inner : verb.verbs) {
    inner.options.insert(inner.options.begin(), verb.options.begin(), verb.options.end());
    add_verb(command, inner, path, request);
  }
}

void describe(CLI::App& app, Request& request) {
  const auto say = [&](const std::string& key) {
    return request.say(msg(key));
  };
  app.description(say("cli.about"));
  app.require_subcommand(0, 1);
  app.get_formatter()->label("Usage", say("cli.label.usage"));
  app.get_formatter()->label("OPTIONS", say("cli.label.option"));
  app.get_formatter()->label("SUBCOMMAND", say("cli.label.verb"));
  app.get_formatter()->label("Positionals", say("cli.label.positionals"));
  add_common_options(app, request);
  for (const Verb& verb : verbs()) {
    add_verb(app, verb, "", request);
  }
}

Exit run_chosen(const CLI::App& app, const std::vector<Verb>& choices, const Request& request) {
  const auto verb = std::find_if(choices.begin(), choices.end(),
                                 [&](const Verb& each) { return app.got_subcommand(each.name); });
  if (verb == choices.end()) {
    request.streams.err << app.help(app.get_parent() != nullptr ? "mangala" : "");
    return Exit::Unusable;
  }
  if (!verb->verbs.empty()) {
    return run_chosen(*app.get_subcommand(verb->name), verb->verbs, request);
  }
  if (verb->files != Files::Several && request.files.size() > 1) {
    throw Error(msg("cli.unexpected").with("argument", request.files[1]));
  }
  if (verb->files >= Files::One && request.files.empty()) {
    throw Error(msg("cli.required").with("option", ascii_upper(verb->files_name)));
  }
  return verb->run(request);
}

Exit dispatch(const CLI::App& app, const Request& request) {
  if (const auto code = request.option("lang"); code && !parse_language(*code)) {
    throw Error(msg("window.bad-value").with("option", "--lang").with("value", *code));
  }
  if (const std::optional<std::string> encoding = request.option("encoding")) {
    reading_option("encoding", [&] { return decoded("", *encoding); });
  }
  return run_chosen(app, verbs(), request);
}

}  // namespace

int run(const std::vector<std::string>& arguments, const Streams& streams) {
  Request request{streams, requested_language(arguments)};
  CLI::App app("", "mangala");
  describe(app, request);
  Exit status = Exit::Unusable;
  try {
    if (const std::vector<std::string> extra = parse_arguments(app, arguments); !extra.empty()) {
      throw Error(msg("cli.unexpected").with("argument", extra.front()));
    }
    status = dispatch(app, request);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version, streams.out, streams.err);
  } catch (const BrokenPack& error) {
    request.complain(message_of(error));
    status = Exit::PackErrors;
  } catch (const Error& error) {
    request.complain(message_of(error));
  }
  if (!streams.out.flush()) {
    request.complain(msg("cli.output-lost"));
    status = Exit::Unusable;
  }
  return static_cast<int>(status);
}

}  // namespace mangala::cli
