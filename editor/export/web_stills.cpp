#include "editor/export/web_stills.hpp"

#include <algorithm>

#include "editor/export/exercise.hpp"
#include "editor/export/repetition.hpp"
#include "editor/export/still_boards.hpp"
#include "editor/export/web_words.hpp"
#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "pack/giveaways.hpp"
#include "platform/bitmap.hpp"

namespace mangala::exports {
namespace {

constexpr const char* stills_style = R"(
body{margin:0;background:#f8f1e5;color:#2b2118;font:18px/1.4 Andika,system-ui,sans-serif}
#stills{max-width:40em;margin:auto;padding:12px;overflow-wrap:break-word}
#stills p{white-space:pre-line}
#stills aside,#stills article{margin:12px 0;padding:1px 14px;border-radius:14px;background:#fff}
#stills aside{border:2px solid #0f7b82;background:#dff1f1}
#stills :is(h1,h2,h3,h4):has(strong){font-weight:normal}
#stills img{max-width:100%;max-height:70vh;background:#fff}
#stills article svg{display:block;width:100%;margin:12px 0}
)";

/// Stills would show its questions with no clock, or the same to every pupil.
bool is_kept_from_stills(const Pack& pack, const Lesson& lesson) {
  return pack.for_pupils && lesson.mode == Mode::Test &&
         (lesson.minutes || lesson.shuffle || lesson.own_boards);
}

class StillsWriter {
 public:
  explicit StillsWriter(Language language) : language_(language) {}

  void add(const std::string& tag, const Message& words) {
    if (!words.empty()) {
      html_ += as_html(words.styled_in(language_), tag);
    }
  }

  /// In every language, the page's first, since no script is there to ask the reader's.
  void add_notice() {
    auto languages = all_languages;
    std::stable_partition(languages.begin(), languages.end(),
                          [this](Language language) { return language == language_; });
    for (const Language language : languages) {
      html_ += "<aside lang=" + std::string(language_code(language)) + "><p><b>" +
               escape_html(msg("web.stills.title").in(language)) + "</b></p><p>" +
               escape_html(msg("web.stills.advice").in(language)) + "</p></aside>\n";
    }
  }

  void add_step(const Entry& question) {
    const Entry entry = said_once(question, language_);
    const Message number = Message::literal(std::to_string(entry.number) + ".");
    html_ += "<article>";
    add("h3", Message::joined({number, entry.title}));
    add("small", entry.rules_name);
    add("p", entry.text);
    if (entry.picture) {
      add_picture(*entry.picture);
    }
    add("h4", entry.prompt);
    for (const Diagram& diagram : entry.diagrams) {
      if (!diagram.blank) {
        add("p", diagram.heading);
        add_diagram(diagram);
        add("p", diagram.caption);
      }
    }
    for (const std::vector<Message>* const paragraphs : {&entry.story, &entry.choices}) {
      for (const Message& paragraph : *paragraphs) {
        add("p", paragraph);
      }
    }
    html_ += "</article>\n";
  }

  [[nodiscard]] std::string finish() const {
    return "<style>" + (stills_style + boards_.style_sheet()) + "</style>\n<div id=stills>\n" +
           html_ + boards_.shared_parts() + "</div>\n";
  }

 private:
  /// The page holds it in the pack as well, so a large one is here in a lighter copy.
  void add_picture(const Illustration& picture) {
    constexpr std::size_t light_enough = 40'000;
    const Image image =
        picture.image.data_url().size() <= light_enough
            ? picture.image
            : Image::of_file(as_jpeg(scaled_down(bitmap_of(picture.image), 560), 70));
    html_ += "<img alt=\"" + escape_html(picture.description.in(language_)) + "\" src=\"" +
             image.data_url() + "\">\n";
  }

  void add_diagram(Diagram diagram) {
    const Message legend = boards_.make_room_for_labels(diagram);
    html_ += boards_.svg_of(diagram);
    add("p", legend);
  }

  Language language_;
  StillBoards boards_{language_};
  std::string html_;
};

}  // namespace

std::string web_stills(const Selection& selection, Language language, const Control& control) {
  StillsWriter writer(language);
  writer.add("h1", title_of(selection.pack));
  writer.add_notice();
  Headway headway{Stage::Drawing, 0, count_steps(selection.pack)};
  for (std::size_t index = 0; index < selection.plans.size(); ++index) {
    const Lesson& lesson = *selection.pack.lessons[index];
    writer.add("h2", title_of(lesson));
    if (is_kept_from_stills(selection.pack, lesson)) {
      writer.add("p", msg("web.stills.advice"));
      headway.done += lesson.steps.size();
      continue;
    }
    // Stills are all in sight at once, before any question is answered.
    GiveawayFinder giveaways(lesson);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      const StepPlan& plan = selection.plans[index][step];
      giveaways.look_at(step, *lesson.steps[step], plan);
      if (plan.playable && !giveaways.shows_an_answer()) {
        writer.add_step(exercise_of(lesson.steps[step], plan, step + 1, control.budget).question);
      }
      ++headway.done;
      control.reach(headway);
    }
  }
  return writer.finish();
}

}  // namespace mangala::exports
