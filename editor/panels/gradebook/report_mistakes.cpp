#include <imgui.h>

#include "classroom/report_words.hpp"
#include "editor/panels/answer_board.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t hardest_listed = 5;

void draw_wrong_board(Ui& ui, const WrongAnswer& wrong) {
  draw_answer_board(ui, "results.board",
                    {.stones = view::Stones(wrong.board.position),
                     .highlights = wrong.board.highlights,
                     .path = wrong.board.path,
                     .mistaken_path = wrong.board.mistaken_path},
                    wrong.bottom, ImGui::GetWindowHeight());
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
    write_scored(ui, last_item_box().inset(ui.px(8), 0), ui.say(question_name(question)),
                 fraction(question.totals.first_time, question.totals.tried));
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
    draw_share_bar(ui, topic_name(topic.topic), topic.totals.with_mistakes, topic.totals.tried,
                   view::rgb(0x7A4A22));
    ui.record("results.rule." + topic_names.of(topic.topic), "label", ui.say(describe_topic(topic)),
              last_item_box());
    ui.tooltip(describe_topic(topic));
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_report_mistakes(Ui& ui, const Report& report, std::size_t& chosen) {
  if (!report.hardest.empty()) {
    draw_hardest_steps(ui, report, chosen);
  }
  draw_chosen_question(ui, report.questions.at(chosen));
  draw_topic_bars(ui, report);
}

}  // namespace mangala::editor
