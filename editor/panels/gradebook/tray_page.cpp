#include <imgui.h>

#include <algorithm>
#include <set>

#include "base/mapped.hpp"
#include "editor/panels/gradebook/book_view.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t most_waiting_shown = 100;
constexpr std::size_t most_candidates_shown = 3;

/// What one click took out of the tray.
struct TrayGift {
  Message words;
  /// Others of the same pupil id go with the one that was clicked.
  std::vector<ResultKey> results;
  std::optional<PupilKey> new_pupil;
};

}  // namespace

struct TrayPageView {
  std::vector<TrayGift> gifts;
  /// They stay in view, and take no second click, until the class has been read again.
  std::set<ResultKey> given;
};

namespace {

std::vector<ResultKey> keys_in_tray(const Gradebook& book, ClassKey key) {
  return mapped(book.load(key).tray, std::mem_fn(&WaitingResult::key));
}

/// With no pupil, a new one gets it.
void give_from_tray(const OpenClass& open, const WaitingResult& result, const PupilRecord* to) {
  open.ui.ignore_second_click();
  open.view.tray->given.insert(result.key);
  // It says how many wait.
  open.context.view.gradebook->arrival.summary = {};
  const Message words = phrase(to == nullptr ? "book.tray.added" : "book.tray.given")
                            .with("from", result.received.submission.pupil.label())
                            .with("to", to == nullptr ? Message() : to->pupil.label());
  const auto pupil = to == nullptr ? std::nullopt : std::optional(to->key);
  open.desk.run({},
                [page = open.view.tray, key = open.record->key, result = result.key, pupil, words](
                    Gradebook& book, const TermOptions&) -> Afterwards {
                  TrayGift gift{words, keys_in_tray(book, key)};
                  // An earlier click may have taken it along.
                  if (std::count(gift.results.begin(), gift.results.end(), result) == 0) {
                    return {};
                  }
                  if (pupil) {
                    book.give_result(result, *pupil);
                  } else {
                    gift.new_pupil = book.give_result_to_new_pupil(result);
                  }
                  for (const ResultKey still : keys_in_tray(book, key)) {
                    std::erase(gift.results, still);
                  }
                  return [page, gift] {
                    page->gifts.push_back(gift);
                  };
                });
}

void take_gift_back(Gradebook& book, ClassKey key, const TrayGift& gift) {
  for (const ResultKey result : gift.results) {
    book.return_to_tray(result);
  }
  for (const PupilRecord& pupil : book.load(key).pupils) {
    if (pupil.key == gift.new_pupil && pupil.results.empty() && pupil.paper_marks.empty()) {
      book.delete_pupil(pupil.key);
    }
  }
}

void draw_tray_undo(const OpenClass& open, std::vector<TrayGift>& gifts) {
  Ui& ui = open.ui;
  if (ui.button("book.tray.undo", {.enabled = !gifts.empty() && open.desk.is_current()})) {
    ui.ignore_second_click();
    open.desk.change([key = open.record->key, gift = gifts.back()](Gradebook& book) {
      take_gift_back(book, key, gift);
    });
    gifts.pop_back();
  }
  ImGui::SameLine();
  ImGui::Dummy({room_left(), ImGui::GetFrameHeight()});
  const std::string words = ui.say(gifts.empty() ? phrase("book.tray.about") : gifts.back().words);
  Ui::write(last_item_box(), words, ui.fonts.body, gifts.empty() ? palette::soft : palette::good);
  ui.record("book.tray.last", "label", words, last_item_box());
}

void ask_to_discard(const OpenClass& open, const std::vector<ResultKey>& results,
                    const Message& loss) {
  confirm_loss(open.context.view, "book.discard", loss, [&desk = open.desk, results] {
    for (const ResultKey result : results) {
      desk.change([result](Gradebook& book) { book.delete_result(result); });
    }
  });
}

void draw_likely_pupils(const OpenClass& open, const WaitingResult& result, const std::string& id) {
  const std::vector<PupilRecord>& pupils = open.record->pupils;
  for (std::size_t rank = 0; rank < std::min(result.candidates.size(), most_candidates_shown);
       ++rank) {
    const auto pupil = std::find_if(pupils.begin(), pupils.end(), [&](const PupilRecord& each) {
      return each.key == result.candidates[rank];
    });
    if (pupil != pupils.end() &&
        open.ui.button(id + ".likely." + std::to_string(ordinal(rank)),
                       phrase("book.tray.likely").with("name", pupil->pupil.label()),
                       {.lit = result.candidates.size() == 1})) {
      give_from_tray(open, result, &*pupil);
    }
    open.ui.beside();
  }
}

void draw_waiting(const OpenClass& open, const WaitingResult& result, const std::string& id,
                  const std::vector<Option>& pupils) {
  Ui& ui = open.ui;
  const Submission& submission = result.received.submission;
  const Assignment* const assignment = open.assignment(submission.pack);
  const Message pack = assignment == nullptr ? Message() : title_of(*assignment->pack());
  ImGui::TableNextColumn();
  ui.paragraph(id, submission.pupil.label(), palette::text, &ui.fonts.bold);
  ui.paragraph(id + ".source", Message::joined({pack, result.received.source}, " · "),
               palette::soft, &ui.fonts.small);
  ui.paragraph(id + ".doubt", result.doubt, palette::warning, &ui.fonts.small);
  ImGui::TableNextColumn();
  ImGui::BeginDisabled(open.view.tray->given.contains(result.key));
  draw_likely_pupils(open, result, id);
  if (ui.button(id + ".new", phrase("book.tray.new"))) {
    give_from_tray(open, result, nullptr);
  }
  ui.beside();
  if (ui.button(id + ".discard", phrase("book.discard"))) {
    ask_to_discard(open, {result.key},
                   phrase("book.discard.loss").with("name", submission.pupil.label()));
  }
  if (!pupils.empty()) {
    if (const auto chosen = ui.choice(id + ".other", phrase("book.tray.other"), pupils)) {
      give_from_tray(open, result, &open.record->pupils[*chosen]);
    }
  }
  ImGui::EndDisabled();
}

}  // namespace

void draw_tray_page(const OpenClass& open, view::Rect area) {
  Ui& ui = open.ui;
  if (!open.view.tray) {
    open.view.tray = std::make_shared<TrayPageView>();
  }
  if (open.desk.is_current()) {
    open.view.tray->given.clear();
  }
  {
    const Panel panel("tray-undo", area.cut_top(ImGui::GetFrameHeight() + ui.px(20)),
                      ImGuiWindowFlags_NoScrollbar);
    draw_tray_undo(open, open.view.tray->gifts);
    area.cut_top(ui.px(6));
  }
  const Panel panel("tray", area);
  const std::vector<WaitingResult>& tray = open.record->tray;
  if (tray.empty()) {
    ui.signed_paragraph("book.tray.empty", Sign::Good, phrase("book.tray.empty"));
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(6), ui.px(8)});
  if (ImGui::BeginTable("waiting", 2, ImGuiTableFlags_BordersInnerH)) {
    const std::vector<Option> pupils = pupil_options(*open.record);
    for (std::size_t index = 0; index < std::min(tray.size(), most_waiting_shown); ++index) {
      ImGui::PushID(static_cast<int>(tray[index].key));
      draw_waiting(open, tray[index], "book.tray." + std::to_string(ordinal(index)), pupils);
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  if (tray.size() > most_waiting_shown) {
    const auto more = static_cast<std::int64_t>(tray.size() - most_waiting_shown);
    ui.paragraph("book.tray.more", phrase("results.more").with("count", more), palette::soft);
  }
  if (tray.size() > 1 && ui.button("book.discard-all")) {
    ask_to_discard(open, mapped(tray, std::mem_fn(&WaitingResult::key)),
                   phrase("book.discard-all.loss").with("count", std::ssize(tray)));
  }
}

}  // namespace mangala::editor
