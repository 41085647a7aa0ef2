#include "platform/arguments.hpp"

#include <CLI/CLI.hpp>

#include "i18n/language.hpp"
#include "i18n/message.hpp"
#include "platform/system.hpp"

namespace mangala {

Language requested_language(const std::vector<std::string>& arguments) {
  Language language = system_language();
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    std::string_view code;
    if (arguments[index] == "--lang" && index + 1 < arguments.size()) {
      code = arguments[index + 1];
    } else if (arguments[index].starts_with("--lang=")) {
      code = std::string_view(arguments[index]).substr(arguments[index].find('=') + 1);
    }
    language = parse_language(code).value_or(language);
  }
  return language;
}

void add_file_arguments(CLI::App& app, const std::string& label, std::vector<std::string>& files,
                        const std::string& help) {
  // An option that allows extra arguments reads `[5-A]` as a list. One that is still short of its
  // expected number takes each as it is.
  app.add_option(label, files, help)
      ->type_name("")
      ->expected(CLI::detail::expected_max_vector_size, -1)
      ->allow_extra_args(false)
      ->take_all();
}

std::vector<std::string> parse_arguments(CLI::App& app, const std::vector<std::string>& arguments) {
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success&) {
    throw;
  } catch (const CLI::ParseError& error) {
    // The parser words its complaints in English only, so just the option's name is kept.
    std::string_view words = error.what();
    words.remove_prefix(std::min(words.find("--"), words.size()));
    throw Error(msg("cli.bad-usage")
                    .with("option", std::string(words.substr(0, words.find_first_of(": ")))));
  }
  std::vector<std::string> extra = app.remaining(true);
  std::erase(extra, "--");
  return extra;
}

}  // namespace mangala
