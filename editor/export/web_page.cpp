#include "editor/export/web_page.hpp"

#include <algorithm>

#include "classroom/seal.hpp"
#include "editor/export/svg_canvas.hpp"
#include "editor/export/web_stills.hpp"
#include "i18n/language.hpp"
#include "live/protocol.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::exports {
namespace {

// It forbids every request. Compiling WebAssembly counts as evaluating.
constexpr const char* closed_policy =
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; "
    "img-src data:";

// A request must pass every policy. Safari's 'self' covers no socket, and only the browser knows by
// which address it came. The others need 'self' for an IPv6 address, which no policy can spell.
constexpr const char* own_socket_only = R"(<script>
document.head.appendChild(Object.assign(document.createElement("meta"), {
  httpEquiv: "Content-Security-Policy", content: `connect-src 'self' ws://${location.host}`}));
</script>
)";

std::string read_web_runtime() {
  const std::filesystem::path file = shipped_data_folder() / "web" / "runtime.html";
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) {
    throw Error(msg("web.no-runtime").with("file", file.string()));
  }
  return read_file(file);
}

/// A plain string does not say which language it is in, so it counts for none.
bool is_written_in(const Pack& pack, Language language) {
  const auto has_it = [language](const Text::Version& version) {
    return version.language == language_code(language) && !version.words.empty();
  };
  for (const Shared<Lesson>& lesson : pack.lessons) {
    for (const Shared<Step>& step : lesson->steps) {
      const std::vector<Text::Version>& versions = step->text.versions;
      if (!step->text.empty() && std::none_of(versions.begin(), versions.end(), has_it)) {
        return false;
      }
    }
  }
  return true;
}

/// In JSON a `<` can only be inside a string, where its escape means the same and ends no script.
std::string as_script_data(std::string_view json) {
  std::string data;
  for (const char byte : json) {
    if (byte == '<') {
      data += "\\u003c";
    } else {
      data += byte;
    }
  }
  return data;
}

struct PageStart {
  Language language;
  /// Up to the title.
  std::string html;
};

PageStart start_page(const Pack& pack, const WebPageOptions& options, const std::string& policy) {
  std::vector<Language> offered;
  std::string offered_codes;
  for (const Language language : all_languages) {
    if (options.follows_device && is_written_in(pack, language)) {
      offered_codes += (offered.empty() ? "" : " ") + std::string(language_code(language));
      offered.push_back(language);
    }
  }
  const Language language = offered.size() == 1 ? offered.front() : options.language;

  std::string html = "<!doctype html>\n<html lang=\"" + std::string(language_code(language)) + '"';
  html += options.follows_device ? " data-languages=\"" + offered_codes + '"' : "";
  html += R"(>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content=")";
  html += policy + "\">\n<link rel=\"icon\" href=\"data:,\">\n";
  return {language, html};
}

}  // namespace

std::string make_web_page(const Selection& selection, const WebPageOptions& options,
                          const Control& control) {
  const std::string runtime = read_web_runtime();
  const Selection copy{copy_of(selection, options.copy), selection.plans};
  auto [language, page] = start_page(selection.pack, options, closed_policy);
  page += "<title>" + escape_html(title_of(selection.pack).in(language)) + "</title>\n";
  page += "</head>\n<body>\n" + web_stills(copy, language, control);
  page += R"(<script id="pack" type="application/json">)";
  page += as_script_data(save_pack_compactly(copy.pack)) + "</script>\n";
  page += runtime + "</body>\n</html>\n";
  add_seal(page, "</html>", "<!-- ", " -->\n");
  return page;
}

std::string make_class_page(const Pack& pack, const WebPageOptions& options) {
  auto [language, page] =
      start_page(pack, options, closed_policy + std::string("; connect-src ws:"));
  page += own_socket_only;
  page += "<title>" + escape_html(msg("home.title").in(language)) + "</title>\n</head>\n";
  page += "<body data-socket=\"" + std::string(live::socket_path) + "\">\n<div id=stills>\n";
  for (const Language each : all_languages) {
    page += "<p lang=" + std::string(language_code(each)) + ">" +
            escape_html(msg("live.other-browser").in(each)) + "</p>\n";
  }
  return page + "</div>\n" + read_web_runtime() + "</body>\n</html>\n";
}

Message describe_web_page(const std::string& page) {
  return msg("web.summary").with("size", static_cast<std::int64_t>(page.size() / 1000));
}

}  // namespace mangala::exports
