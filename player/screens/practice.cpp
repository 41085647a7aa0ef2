#include "screens/practice.hpp"

#include <algorithm>
#include <array>

#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "learner/standings.hpp"
#include "lesson/drill.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

constexpr std::size_t drills_in_a_round = 5;
constexpr std::size_t steps_in_a_round = 10;

/// In the order in which they are taught.
constexpr std::array listed_topics{Topic::Sowing,       Topic::RepeatTurn,      Topic::Collect,
                                   Topic::Pairing,      Topic::EmptyPitCapture, Topic::Castle,
                                   Topic::TwosAndThrees};

std::vector<StepRef> drills_on(const std::vector<Weakness>& weaknesses, const Context& context) {
  std::vector<StepRef> drills;
  for (std::size_t index = 0; index < weaknesses.size() && drills.size() < drills_in_a_round;
       ++index) {
    if (const auto drill = make_drill(weaknesses[index], context.host().random_seed())) {
      drills.push_back(*drill);
    }
  }
  return drills;
}

class MasteryScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    const Knowledge& knowledge = context().progress().knowledge();
    const auto content = [&](Rect& column) {
      for (const Topic topic : listed_topics) {
        // Most learners never play a game with these rules.
        const bool is_rare = topic == Topic::Castle || topic == Topic::TwosAndThrees;
        if (!is_rare || knowledge.mastery_of(topic) != Mastery::NotBegun) {
          draw_topic(ui, column, topic, knowledge);
        }
      }
    };
    page(ui, msg("mastery.title"), go_back(), content, {});
  }

 private:
  void draw_topic(Ui& ui, Rect& column, Topic topic, const Knowledge& knowledge) {
    const std::string id = "rule." + topic_names.of(topic);
    const Mastery mastery = knowledge.mastery_of(topic);
    const std::vector<Weakness> weak = knowledge.weaknesses_in(topic);
    const bool is_mended = std::all_of(weak.begin(), weak.end(), [&](const Weakness& each) {
      return knowledge.has_ruled_out(*each.misconception);
    });
    const Message state =
        msg(mastery == Mastery::Weak && is_mended ? "mastery.mended"
                                                  : "mastery." + mastery_names.of(mastery));
    const RuleSet rules = weak.empty() ? RuleSet() : weak.front().rules;
    const Message title = in_terms_of(rules, topic_name(topic));
    const Message words = in_terms_of(
        rules, Message::joined(
                   {weak.empty() ? Message() : weak.front().misconception->correction(), state}));
    const float padding = ui.px(16);
    const float indent = ui.px(52);
    const float width = column.width - 2 * padding - indent;
    const Rect box = column.cut_top(ui.text_height(title, TextKind::Bold, width) +
                                    ui.text_height(words, TextKind::Small, width) + 2 * padding);
    column.cut_top(ui.px(8));
    if (weak.empty()) {
      ui.card(box);
    } else {
      ui.tile(box, {id, title, [this, weak] {
                      open_practice(context(), msg("mastery.title"), drills_on(weak, context()));
                    }});
    }
    Rect inside = box.inset(padding);
    draw_badge(ui, inside.cut_left(indent).cut_left(ui.px(38)).centre(), mastery);
    ui.paragraph(inside, {id + ".title", title, TextKind::Bold});
    ui.paragraph(inside, {id + ".state", words, TextKind::Small, ui.theme().soft_ink});
  }

  static void draw_badge(Ui& ui, Point centre, Mastery mastery) {
    const Theme& theme = ui.theme();
    const bool is_mastered = mastery == Mastery::Mastered;
    ui.canvas().fill_circle(centre, ui.px(19), is_mastered ? theme.accent : theme.accent_wash);
    constexpr std::array icons{Icon::None, Icon::Dot, Icon::Replay, Icon::Tick};
    draw_icon(ui.canvas(), icons.at(static_cast<std::size_t>(mastery)), centre, ui.px(20),
              is_mastered ? theme.on_accent : theme.accent);
  }
};

}  // namespace

void open_practice(Context& context, const Message& title, std::vector<StepRef> steps,
                   const Action& on_finish) {
  steps.resize(std::min(steps.size(), steps_in_a_round));
  if (!steps.empty()) {
    context.push(lesson_screen(context, {.title = title,
                                         .steps = steps,
                                         .viewer = Viewer::FinishedPupil,
                                         .is_lesson = false,
                                         .follows_up = true,
                                         .on_finish = on_finish}));
  }
}

std::optional<Button> daily_review_button(Context& context) {
  const std::vector<Weakness> due = context.knowledge().due(context.host().clock());
  const Action open = [&context, due] {
    open_practice(context, msg("home.daily-review"), drills_on(due, context),
                  [&context] { context.tell(msg("home.daily-review"), msg("review.finished")); });
  };
  return due.empty() ? std::nullopt
                     : std::optional(Button{"daily-review", msg("home.daily-review"), open,
                                            ButtonKind::Filled});
}

std::optional<Button> missed_steps_button(Context& context) {
  const std::vector<StepRef> missed =
      steps_to_review(context.progress(), context.library().packs());
  if (context.class_mode || missed.empty()) {
    return std::nullopt;
  }
  return Button{"review", msg("home.review").with("count", std::ssize(missed)), [&context, missed] {
                  open_practice(context, msg("review.title"), missed);
                }};
}

std::optional<Button> mastery_button(Context& context) {
  const Knowledge knowledge = context.knowledge();
  if (std::all_of(listed_topics.begin(), listed_topics.end(),
                  [&](Topic topic) { return knowledge.mastery_of(topic) == Mastery::NotBegun; })) {
    return std::nullopt;
  }
  return Button{"mastery", msg("mastery.title"), [&context] {
                  context.push(std::make_unique<MasteryScreen>(context));
                }};
}

}  // namespace mangala::view
