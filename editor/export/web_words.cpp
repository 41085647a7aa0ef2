#include "editor/export/web_words.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "editor/export/svg_canvas.hpp"

namespace mangala::exports {
namespace {

std::string element(const std::string& tag, const std::string& inner) {
  return "<" + tag + ">" + inner + "</" + tag + ">";
}

std::string line_as_html(const Styled& line) {
  std::string html;
  std::string item;
  for (const Styled& run : line.runs()) {
    const LetterStyle style = run.style_at(0);
    if (style.marker && html.empty()) {
      const std::string sign(trimmed(run.words));
      item = sign == "-" ? "<li>" : "<li value=" + sign.substr(0, sign.size() - 1) + ">";
    } else {
      const std::string words =
          style.italic ? element("em", escape_html(run.words)) : escape_html(run.words);
      html += style.bold ? element("strong", words) : words;
    }
  }
  return item.empty() ? html : item + html + "</li>";
}

}  // namespace

std::string as_html(const Styled& text, const std::string& tag) {
  std::string html;
  std::string open_tag;
  std::string inner;
  for (std::size_t from = 0; from <= text.words.size();) {
    const std::size_t end = std::min(text.words.find('\n', from), text.words.size());
    const std::string line = line_as_html(text.part(from, end - from));
    const std::string list = line.starts_with("<li>") ? "ul" : "ol";
    const std::string& own_tag = line.starts_with("<li") ? list : tag;
    if (from > 0 && own_tag != open_tag) {
      html += element(open_tag, inner);
      inner.clear();
    }
    inner += (inner.empty() ? "" : "\n") + line;
    open_tag = own_tag;
    from = end + 1;
  }
  return html + element(open_tag, inner) + "\n";
}

}  // namespace mangala::exports
