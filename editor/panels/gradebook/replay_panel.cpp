#include "editor/panels/gradebook/replay_panel.hpp"

#include <algorithm>

#include "classroom/term/day.hpp"
#include "editor/panels/answer_board.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

/// A teacher goes through many answers.
constexpr float replay_slowness = 0.6F;

Sign sign_of_verdict(std::optional<Verdict> verdict) {
  if (verdict == Verdict::Wrong) {
    return Sign::Error;
  }
  return verdict == Verdict::Solved || verdict == Verdict::OnTrack ? Sign::Good : Sign::None;
}

Message name_of_moment(const AnsweredQuestion& answer, const Moment& moment) {
  if (!moment.deed.empty()) {
    return moment.deed;
  }
  if (answer.attempts.empty()) {
    return phrase("replay.question");
  }
  const bool counts = moment.attempt == 0 && !answer.is_on_paper;
  return phrase(counts ? "replay.counted" : "replay.uncounted")
      .with("number", ordinal(moment.attempt))
      .with("day", describe_day(answer.attempts[moment.attempt].began));
}

/// Returns the one that was clicked.
std::optional<std::size_t> draw_moments(Ui& ui, const AnsweredQuestion& answer,
                                        const std::vector<Moment>& moments, std::size_t shown,
                                        bool scrolls) {
  std::optional<std::size_t> clicked;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t index = 0; index < moments.size(); ++index) {
    const Moment& moment = moments[index];
    const Message name = name_of_moment(answer, moment);
    if (ui.row("replay.moment." + std::to_string(ordinal(index)), ui.say(name), index == shown)) {
      clicked = index;
    }
    ui.tooltip(name);
    if (index == shown && scrolls) {
      ImGui::SetScrollHereY();
    }
    Rect box = last_item_box().inset(ui.px(6), 0);
    if (!moment.deed.empty()) {
      ui.draw_sign(sign_of_verdict(moment.verdict), box.cut_left(ui.px(16)).centre());
      box.cut_left(ui.px(6));
    }
    Ui::write(box, ui.say(name), moment.deed.empty() ? ui.fonts.small_bold : ui.fonts.small,
              palette::text);
  }
  ImGui::PopStyleVar();
  return clicked;
}

void draw_question_as_asked(Ui& ui, const mangala::StepView& view) {
  ui.paragraph("replay.text", view.text, palette::text, &ui.fonts.small);
  ui.paragraph("replay.prompt", view.prompt, palette::text, &ui.fonts.small_bold);
  if (view.picture) {
    ImGui::Dummy({room_left(), ui.px(110)});
    ui.canvas().image(view::fitted_box(view.picture->image, last_item_box()), view.picture->image);
    ui.record("replay.picture", "picture", ui.say(described(*view.picture)), last_item_box());
  }
}

void draw_offered_choices(Ui& ui, const mangala::StepView& view) {
  for (std::size_t index = 0; index < view.options.size(); ++index) {
    const OptionView& option = view.options[index];
    const bool is_right = option.emphasis == Emphasis::Right;
    const bool is_wrong = option.emphasis == Emphasis::Wrong;
    const Sign judged = is_right ? Sign::Good : Sign::Error;
    ui.signed_paragraph("replay.choice." + std::to_string(ordinal(index)),
                        is_right || is_wrong ? judged : Sign::None, option.text, &ui.fonts.small);
  }
}

void draw_deed_and_reply(Ui& ui, const AnsweredQuestion& answer, const Moment& moment) {
  if (moment.verdict) {
    const Message verdict = phrase("replay.verdict." + verdict_names.of(*moment.verdict));
    ui.signed_paragraph("replay.deed", sign_of_verdict(moment.verdict),
                        Message::joined({verdict, moment.deed}, " · "), &ui.fonts.bold);
  } else {
    ui.paragraph("replay.deed", moment.deed, palette::text, &ui.fonts.bold);
  }
  if (!moment.view.feedback.empty()) {
    const bool is_test = answer.attempts[moment.attempt].mode == Mode::Test;
    const Message lead = is_test ? phrase("replay.untold") : msg("report.explanation");
    ui.paragraph("replay.told", lead.with("why", moment.view.feedback), palette::soft,
                 &ui.fonts.small);
  }
}

}  // namespace

ReplayPanel ReplayPanel::at_latest() {
  ReplayPanel panel;
  panel.opens_at_latest_ = true;
  return panel;
}

void ReplayPanel::show(const std::vector<Moment>& moments, std::size_t wanted, double now) {
  const Moment& moment = moments[wanted];
  if (shown_ && wanted == *shown_ + 1 && !moment.deed.empty()) {
    animation_.finish();
    animation_.play(moment.beats, replay_slowness);
    animation_.settle(moment.view.boards);
  } else {
    animation_.reset(moment.view.boards);
  }
  shown_ = wanted;
  has_moved_ = true;
  drawn_at_ = now;
}

void ReplayPanel::draw_board(Context& context, const Moment& moment) {
  animation_.advance(context.now - std::exchange(drawn_at_, context.now));
  context.animating = context.animating || animation_.moving();
  if (!animation_.moving()) {
    // The class may have been read again, with other answers at this place.
    animation_.settle(moment.view.boards);
  }
  view::BoardPicture picture = animation_.picture(0);
  if (!animation_.telling()) {
    const BoardView& board = moment.view.boards.front();
    picture.marks = moment.view.marks;
    picture.highlights = board.highlights;
    picture.path = board.path;
    picture.mistaken_path = board.mistaken_path;
  }
  const float height = std::max(ImGui::GetWindowHeight() * 0.62F, context.ui.px(190));
  draw_answer_board(context.ui, "replay.board", picture, moment.view.bottom, height);
}

void ReplayPanel::draw(Context& context, const AnsweredQuestion& answer,
                       const std::vector<Moment>& moments, std::optional<KeyTap> tap) {
  Ui& ui = context.ui;
  if (!shown_ || *shown_ >= moments.size()) {
    const auto found = std::find_if(moments.begin(), moments.end(), [this](const Moment& each) {
      return std::find(each.causes.begin(), each.causes.end(), sought_) != each.causes.end();
    });
    shown_.reset();
    const std::size_t usual = opens_at_latest_ ? moments.size() - 1 : 0;
    show(moments,
         found == moments.end() ? usual : static_cast<std::size_t>(found - moments.begin()),
         context.now);
  }
  const std::size_t shown = *shown_;
  const Moment& moment = moments[shown];
  const Moment& opening = *std::find_if(moments.begin(), moments.end(), [&](const Moment& each) {
    return each.attempt == moment.attempt;
  });

  ImGui::BeginChild("replay-board", {std::round(room_left() * 0.62F), 0});
  if (!moment.view.boards.empty()) {
    draw_board(context, moment);
  }
  draw_deed_and_reply(ui, answer, moment);
  ImGui::EndChild();

  ImGui::SameLine(0, ui.px(12));
  ImGui::BeginChild("replay-side");
  const float half = (room_left() - ImGui::GetStyle().ItemSpacing.x) / 2;
  const bool has_next = shown + 1 < moments.size();
  const bool back = ui.button("replay.back", {.enabled = shown > 0, .width = half});
  ui.beside();
  const bool next = ui.button("replay.next", {.lit = has_next, .enabled = has_next, .width = half});
  ImGui::BeginChild("replay-moments");
  draw_question_as_asked(ui, opening.view);
  if (opening.view.expects == Expects::Option) {
    draw_offered_choices(ui, moment.view);
  }
  std::optional<std::size_t> wanted =
      draw_moments(ui, answer, moments, shown, std::exchange(has_moved_, false) && shown > 0);
  ImGui::EndChild();
  ImGui::EndChild();

  if (shown > 0 && (back || tap == KeyTap{Key::Left})) {
    wanted = shown - 1;
  } else if (has_next && (next || tap == KeyTap{Key::Right})) {
    wanted = shown + 1;
  }
  if (wanted) {
    show(moments, *wanted, context.now);
  }
}

}  // namespace mangala::editor
