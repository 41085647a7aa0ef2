#include "platform/window_options.hpp"

#include <iostream>

#include "base/version.hpp"
#include "i18n/language.hpp"
#include "i18n/message.hpp"
#include "platform/system.hpp"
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

void set_option(WindowOptions& options, const std::string& option, const std::string& value) {
  if (option == "--lang" && parse_language(value)) {
    options.language = *parse_language(value);
    options.language_was_given = true;
  } else if (option == "--size") {
    set_size(options, value);
  } else if (option == "--step" && !value.empty()) {
    options.step = value;
  } else if (option == "--describe" && !value.empty()) {
    options.describe = value;
  } else if (option == "--lang" || option == "--step" || option == "--describe") {
    refuse(option, value);
  } else {
    throw Error(msg("window.unknown-option").with("option", option));
  }
}

}  // namespace

WindowOptions parse_window_options(const std::string& program,
                                   const std::vector<std::string>& arguments) {
  WindowOptions options{.language = system_language()};
  Message reply;
  bool only_files = false;
  try {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const std::string& argument = arguments[index];
      const std::size_t equals = argument.find('=');
      if (only_files || !argument.starts_with('-')) {
        options.packs.emplace_back(argument);
      } else if (argument == "--") {
        only_files = true;
      } else if (argument == "--help" || argument == "-h") {
        reply = msg("window.help").with("program", program).with("about", msg("window." + program));
      } else if (argument == "--version") {
        reply = Message::literal("mangala-" + program + " " + std::string(product_version()));
      } else if (equals != std::string::npos) {
        set_option(options, argument.substr(0, equals), argument.substr(equals + 1));
      } else {
        ++index;
        set_option(options, argument, index < arguments.size() ? arguments[index] : "");
      }
    }
  } catch (const Error& error) {
    std::cerr << error.text(options.language) << '\n';
    options.exit_status = 2;
    return options;
  }
  if (!reply.empty()) {
    std::cout << reply.in(options.language) << '\n';
    options.exit_status = 0;
  }
  return options;
}

}  // namespace mangala
