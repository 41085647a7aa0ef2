#include <imgui.h>

#include "editor/core/versions_preview.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/versions.hpp"
#include "pack/limits.hpp"

namespace mangala::editor {
namespace {

constexpr int usual_minutes = 20;

Field test_field(const char* key) {
  return {key, key, phrase(std::string("test.") + key)};
}

bool is_in_test(const Form& form) {
  return form.context().document().lesson()->mode == Mode::Test;
}

void explain_setting(Form& form, const std::string& name, const Message& words) {
  form.ui().paragraph(form.id(name), words, palette::soft, &form.ui().fonts.small);
}

/// Null until they are found.
const std::vector<PaperVersions>* found_versions(Form& form) {
  Context& context = form.context();
  std::shared_ptr<VersionsPreview>& preview = context.view.step.versions;
  if (!preview || !preview->is_of(context.document())) {
    preview = std::make_shared<VersionsPreview>(context.workspace.step_jobs(), context.document());
  }
  const std::vector<PaperVersions>* const versions = preview->versions();
  if (versions == nullptr) {
    explain_setting(form, "versions", phrase("test.searching"));
    context.animating = true;
  }
  return versions;
}

void draw_time_limit(Form& form, std::optional<int>& minutes) {
  if (bool is_timed = minutes.has_value();
      form.flag({"minutes", "timed", phrase("test.timed")}, is_timed)) {
    minutes = is_timed ? std::optional(usual_minutes) : std::nullopt;
  }
  if (minutes) {
    form.number(test_field("minutes"), *minutes, 1, limits::minutes);
  }
}

void name_shared_questions(Form& form) {
  const std::vector<PaperVersions>* const versions = found_versions(form);
  if (versions == nullptr) {
    return;
  }
  std::vector<Message> numbers;
  for (const PaperVersions& each : *versions) {
    if (!each.differ) {
      const std::size_t index = each.by_letter.front().ref.step_index;
      numbers.push_back(Message::literal(std::to_string(ordinal(index))));
    }
  }
  if (!numbers.empty()) {
    form.ui().paragraph(form.id("versions"),
                        phrase("test.shared")
                            .with("count", std::ssize(numbers))
                            .with("steps", Message::listed(numbers, "list.and")),
                        palette::warning, &form.ui().fonts.small);
  }
}

void draw_version(Form& form, const Question& version, char letter) {
  Ui& ui = form.ui();
  const std::string name = "version." + std::string(1, letter);
  const Position& board = version.plan.start.value();
  // A board takes thousands of vertices, and one draw list holds only so many.
  ImGui::BeginChild(name.c_str(), {0, std::min(room_left() * 0.4F, ui.px(150))}, false,
                    ImGuiWindowFlags_NoInputs);
  ImGui::Dummy(ImGui::GetContentRegionAvail());
  const view::BoardLayout layout(last_item_box(),
                                 {board.pits(), version.plan.learner, false, ui.px(12)});
  const Move& first = version.plan.moves.front();
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(
      canvas, layout,
      {.stones = view::Stones(board), .highlights = {{{first.mover, first.pit}, Emphasis::Origin}}},
      board_theme(), ui.language);
  ImGui::EndChild();
  explain_setting(form, name,
                  phrase("test.version")
                      .with("letter", std::string(1, letter))
                      .with("question", describe_question(version))
                      .with("answer", describe_key(version)));
}

void draw_versions(Form& form) {
  std::shared_ptr<VersionsPreview>& preview = form.context().view.step.versions;
  const bool is_open = preview != nullptr;
  if (form.ui().button(form.id("show-versions"), phrase(is_open ? "test.hide" : "test.show"),
                       {.small = true}) == is_open) {
    preview.reset();
    return;
  }
  const std::vector<PaperVersions>* const versions = found_versions(form);
  if (versions == nullptr) {
    return;
  }
  if (versions->empty() || !versions->front().differ) {
    explain_setting(form, "versions", phrase("test.none"));
    return;
  }
  const std::vector<Question>& all = versions->front().by_letter;
  for (std::size_t index = 1; index < all.size(); ++index) {
    draw_version(form, all[index], static_cast<char>('A' + index));
  }
}

}  // namespace

void draw_test_form(Form& form, Lesson& lesson) {
  if (const auto mode =
          form.one_of("mode", std::optional(lesson.mode), mode_names, "editor.mode.")) {
    lesson.mode = *mode;
    if (mode == Mode::Practice) {
      // Out of sight, they would still keep older players from opening the pack.
      lesson.minutes.reset();
      lesson.shuffle = false;
      lesson.own_boards = false;
    }
  }
  explain_setting(form, "mode.help", phrase("mode." + mode_names.of(lesson.mode) + ".help"));
  if (lesson.mode != Mode::Test) {
    return;
  }
  int points = 0;
  for (const Shared<Step>& step : lesson.steps) {
    points += step->type().is_question ? step->points : 0;
  }
  form.ui().paragraph(form.id("points"), phrase("test.total").with("points", points));
  form.flag("show_answers", lesson.show_answers);
  explain_setting(form, "show_answers.help",
                  phrase(lesson.show_answers ? "mode.test.shown" : "mode.test.kept"));
  draw_time_limit(form, lesson.minutes);
  form.flag(test_field("shuffle"), lesson.shuffle);
  form.flag(test_field("own_boards"), lesson.own_boards);
  if (lesson.own_boards) {
    explain_setting(form, "own_boards.help", phrase("test.own_boards.help"));
    name_shared_questions(form);
  }
}

void draw_points_form(Form& form, Step& step) {
  // Points that came with a step from a test count here too, so they must be seen.
  if (step.type().is_question && (is_in_test(form) || form.context().step().points != 1)) {
    form.number(test_field("points"), step.points, 0, limits::points);
  }
}

void draw_versions_form(Form& form, Step& step) {
  if (!may_have_versions(step)) {
    return;
  }
  const bool is_test = is_in_test(form);
  if (!is_test) {
    form.flag(test_field("offers_another"), step.offers_another);
  }
  if (is_test || step.offers_another) {
    draw_versions(form);
  }
}

}  // namespace mangala::editor
