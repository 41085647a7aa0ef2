#include <imgui.h>

#include "classroom/report_words.hpp"
#include "draw/board_paths.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/results.hpp"
#include "mangala/notation.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t hardest_listed = 5;

void draw_wrong_board(Ui& ui, const WrongAnswer& wrong) {
  ImGui::Dummy({room_left(), room_left() * 0.36F + ui.px(64)});
  const view::BoardLayout layout(last_item_box(),
                                 {wrong.board.position.pits(), wrong.bottom, true, ui.px(12)});
  const view::BoardPicture picture{.stones = view::Stones(wrong.board.position),
                                   .highlights = wrong.board.highlights,
                                   .path = wrong.board.path,
                                   .mistaken_path = wrong.board.mistaken_path,
                                   .bottom_name = msg("report.pupil")};
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(canvas, layout, picture, board_theme(), ui.language);
  ui.record("results.board", "board", to_string(wrong.board.position), last_item_box());
  if (!picture.mistaken_path.empty()) {
    ImGui::Dummy({room_left(), ui.px(22)});
    view::draw_path_key(canvas, last_item_box(), {ui.px(14)}, board_theme(),
                        ui.say(msg("board.path.right")), ui.say(msg("board.path.pupils")));
  }
}

void draw_chosen_question(Ui& ui, const QuestionReport& question) {
  ui.paragraph("results.question", question_name(question), palette::text, &ui.fonts.bold);
  ui.paragraph("results.prompt", question.prompt, palette::soft, &ui.fonts.small);
  if (!question.commonest_wrong) {
    ui.paragraph("results.wrong", phrase("results.no-wrong"), palette::good);
    return;
  }
  draw_wrong_board(ui, *question.commonest_wrong);
  ui.paragraph("results.wrong", describe_commonest_wrong(question), palette::error);
  ui.paragraph("results.why", msg("report.explanation").with("why", question.commonest_wrong->why),
               palette::soft, &ui.fonts.small);
}

/// A name on the left and a count on the right.
void write_counted(const Ui& ui, view::Rect box, const Message& name, int part, int whole) {
  const std::string count = std::to_string(part) + "/" + std::to_string(whole);
  Ui::write(box.cut_right(Ui::width_of(count, ui.fonts.bold)), count, ui.fonts.bold, palette::text);
  box.cut_right(ui.px(8));
  Ui::write(box, ui.say(name), ui.fonts.body, palette::text);
}

void draw_hardest_steps(Ui& ui, const Report& report, std::size_t& chosen) {
  ui.heading(phrase("results.hardest"));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t rank = 0; rank < std::min(report.hardest.size(), hardest_listed); ++rank) {
    const std::size_t index = report.hardest[rank];
    const QuestionReport& question = report.questions[index];
    const Message words =
        Message::joined({question_name(question), describe_difficulty(question)}, ": ");
    if (ui.row("results.hardest." + std::to_string(ordinal(rank)), ui.say(words),
               index == chosen)) {
      chosen = index;
    }
    write_counted(ui, last_item_box().inset(ui.px(8), 0), question_name(question),
                  question.totals.first_time, question.totals.tried);
    ui.tooltip(words);
  }
  ImGui::PopStyleVar();
  ui.gap(4);
}

void draw_topic_bars(Ui& ui, const Report& report) {
  ui.gap(2);
  ui.heading(phrase("results.by-rule"));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui.px(2)});
  for (const TopicReport& topic : report.topics) {
    ImGui::Dummy({room_left(), ui.px(22)});
    const view::Rect box = last_item_box();
    const Totals& totals = topic.totals;
    const float share = static_cast<float>(totals.with_mistakes) / static_cast<float>(totals.tried);
    ui.canvas().fill_box(box, ui.px(4), palette::field);
    ui.canvas().fill_box({box.x, box.y, box.width * share, box.height}, ui.px(4),
                         view::rgb(0x7A4A22));
    write_counted(ui, box.inset(ui.px(8), 0), topic_name(topic.topic), totals.with_mistakes,
                  totals.tried);
    ui.record("results.rule." + topic_names.of(topic.topic), "label", ui.say(describe_topic(topic)),
              box);
    ui.tooltip(describe_topic(topic));
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_results_mistakes(Context& context, const Report& report) {
  std::size_t& chosen = context.view.results.question;
  if (!report.hardest.empty()) {
    draw_hardest_steps(context.ui, report, chosen);
  }
  draw_chosen_question(context.ui, report.questions.at(chosen));
  draw_topic_bars(context.ui, report);
}

}  // namespace mangala::editor
