#include "platform/window_options.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/version.hpp"
#include "i18n/language.hpp"
#include "i18n/message.hpp"
#include "platform/arguments.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

constexpr int smallest_window = 320;
constexpr int largest_window = 8192;

[[noreturn]] void refuse(const std::string& option, const std::string& value) {
  throw Error(msg("window.bad-value").with("option", option).with("value", value));
}

void set_size(WindowOptions& options, const std::string& value) {
  const std::size_t cross = value.find('x');
  options.width = parse_count(value.substr(0, cross)).value_or(0);
  options.height =
      cross == std::string::npos ? 0 : parse_count(value.substr(cross + 1)).value_or(0);
  for (const int length : {options.width, options.height}) {
    if (length < smallest_window || length > largest_window) {
      refuse("--size", value);
    }
  }
}

/// Returns the help or the version, if one is asked for.
Message read_options(WindowOptions& options, const std::string& program,
                     const std::vector<std::string>& arguments) {
  CLI::App app;
  app.allow_extras()->allow_windows_style_options(false)->set_help_flag();
  app.option_defaults()->take_last();
  const CLI::Option* const help = app.add_flag("-h,--help");
  const CLI::Option* const version = app.add_flag("--version");
  app.add_option("--lang")->each([&](const std::string& code) {
    if (!parse_language(code)) {
      refuse("--lang", code);
    }
    options.language_was_given = true;
  });
  app.add_option("--size")->each([&](const std::string& size) { set_size(options, size); });
  app.add_option("--step", options.step);
  if (program == "player") {
    app.add_flag("--class-mode", options.class_mode);
  }
  app.add_option("--describe")->each([&](const std::string& file) { options.describe = file; });
  const bool is_player = program == "player";
  if (is_player) {
    app.add_option("--join")->each([&](const std::string& address) {
      options.join = live::read_invitation(address);
      if (!options.join) {
        refuse("--join", address);
      }
    });
  } else {
    app.add_option("--bind")->each([&](const std::string& address) { options.bind = address; });
  }
  std::vector<std::string> packs;
  add_file_arguments(app, "PACK", packs);

  if (const std::vector<std::string> extra = parse_arguments(app, arguments); !extra.empty()) {
    throw Error(msg("window.unknown-option").with("option", extra.front()));
  }
  options.packs.assign(packs.begin(), packs.end());
  if (help->count() > 0) {
    return Message::joined(
        {msg("window.help").with("program", program).with("about", msg("window." + program)),
         msg(is_player ? "live.join-help" : "editor.live.bind-help")},
        "\n");
  }
  return version->count() == 0
             ? Message()
             : Message::literal("mangala-" + program + " " + std::string(product_version()));
}

}  // namespace

WindowOptions parse_window_options(const std::string& program,
                                   const std::vector<std::string>& arguments) {
  WindowOptions options{.language = requested_language(arguments)};
  try {
    if (const Message reply = read_options(options, program, arguments); !reply.empty()) {
      std::cout << reply.in(options.language) << '\n';
      options.exit_status = 0;
    }
  } catch (const Error& error) {
    std::cerr << error.text(options.language) << '\n';
    options.exit_status = 2;
  }
  return options;
}

}  // namespace mangala
