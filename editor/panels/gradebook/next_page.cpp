#include <imgui.h>

#include <algorithm>

#include "base/cancel.hpp"
#include "base/mapped.hpp"
#include "classroom/book/store.hpp"
#include "classroom/next/follow_up.hpp"
#include "classroom/next/recap.hpp"
#include "editor/export/web_page.hpp"
#include "editor/panels/gradebook/pages.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::editor {

struct NextPageView {
  /// What `needs` was found from.
  Shared<Term> term;
  Shared<Needs> needs;
  Grouping grouping = Grouping::ByNeeds;
  bool makes_pages = true;
  bool shows_every_need = false;
  /// What came of the last making, and the page that it was asked from.
  Message made;
  Message unserved;
  BookPlace made_at;
};

namespace {

constexpr std::size_t needs_shown_at_first = 6;

PackFormat chosen_pack_format(const OpenClass& open) {
  if (!open.view.next->makes_pages) {
    return {open.ui.language};
  }
  return {open.ui.language, ".html", [language = open.ui.language](const Pack& pack) {
            const exports::Control control;
            return exports::make_web_page(exports::select_lessons(pack, {}, control),
                                          {.language = language}, control);
          }};
}

/// `use` gets the recap in the background, and says what is then to be done in the window.
using RecapUse = std::function<Afterwards(const Pack&)>;

BookWork recap_work(const OpenClass& open, RecapUse use) {
  return [&workspace = open.context.workspace, record = open.record, needs = open.view.next->needs,
          use = std::move(use)](Gradebook& /*book*/, const TermOptions& options) -> Afterwards {
    const std::optional<Pack> recap = make_recap(*record, *needs, options);
    if (is_cancelled(options.budget.cancel)) {
      return [] {
      };
    }
    return recap ? use(*recap) : [&workspace] {
      workspace.set_notice(phrase("next.no-recap"));
    };
  };
}

void play_recap(const OpenClass& open) {
  Workspace& workspace = open.context.workspace;
  open.desk.run(
      phrase("next.recap-working"), recap_work(open, [&workspace](const Pack& recap) {
        return [&workspace, recap] {
          workspace.set_notice(phrase("next.recap-playing"));
          workspace.start_player(recap, {"--class-mode", "--step=" + recap.lessons.front()->id});
        };
      }));
}

void ask_to_save_recap(const OpenClass& open) {
  Workspace& workspace = open.context.workspace;
  const auto file = std::make_shared<std::filesystem::path>();
  const BookWork work = recap_work(open, [&workspace, file](const Pack& recap) {
    write_file_atomically(*file, save_pack(recap));
    return [&workspace, file] {
      workspace.set_notice(phrase("next.recap-saved").with("file", file->string()));
    };
  });
  const FileRequest request{
      .use = FileUse::Save,
      .title = phrase("next.recap-file"),
      .filter = phrase("next.recap-file"),
      .extensions = {".json"},
      .name =
          file_name_for(open.record->name + " " + open.ui.say(phrase("next.recap-file")), ".json"),
      .then = [&desk = open.desk, file, work](const std::filesystem::path& chosen) {
        *file = chosen;
        desk.run(phrase("next.recap-working"), work);
      }};
  open.context.request([request](Workspace& each) { each.ask_for_file(request); });
}

void ask_to_make_follow_ups(const OpenClass& open, const std::vector<FollowUpGroup>& groups) {
  const auto work = [page = open.view.next, place = open.place, record = open.record,
                     needs = open.view.next->needs, groups, format = chosen_pack_format(open)](
                        const std::filesystem::path& folder, Gradebook& book,
                        const TermOptions& options) -> Afterwards {
    const FollowUps made = make_follow_ups(*record, *needs, groups, time_now(), options);
    const auto files = give_follow_ups(book, *record, made, folder, format, options.budget.cancel);
    const Message saved =
        phrase("next.made").with("count", std::ssize(files)).with("folder", folder.string());
    const bool is_stopped =
        files.size() != made.packs.size() || is_cancelled(options.budget.cancel);
    return [page, place, saved = files.empty() ? Message() : saved,
            unserved = Message::joined(
                describe_follow_ups(*record, {}, is_stopped ? FollowUps() : made))] {
      page->made = saved;
      page->unserved = unserved;
      page->made_at = place;
    };
  };
  const FileRequest request{.use = FileUse::Folder,
                            .title = phrase("next.folder"),
                            .then = [&desk = open.desk, work](const std::filesystem::path& folder) {
                              desk.run(phrase("next.working"), std::bind_front(work, folder));
                            }};
  open.context.request([request](Workspace& each) { each.ask_for_file(request); });
}

/// Not while the class is being read again, or other work is under way.
bool can_start_work(const OpenClass& open) {
  return open.desk.is_current() && open.desk.doing().empty();
}

void draw_class_needs(const OpenClass& open) {
  Ui& ui = open.ui;
  NextPageView& page = *open.view.next;
  const std::vector<Need>& needs = page.needs->all;
  ui.heading(phrase("next.teach"));
  if (needs.empty()) {
    const bool has_work = page.needs->without_work.size() < open.term->pupils.size();
    ui.paragraph("next.nothing", phrase(has_work ? "next.nothing" : "next.no-work"));
    return;
  }
  ui.paragraph("next.recap-about", phrase("next.recap-about"), palette::soft);
  if (ui.button("next.play", {.lit = true, .enabled = can_start_work(open)})) {
    ui.ignore_second_click();
    play_recap(open);
  }
  ui.beside();
  if (ui.button("next.save-recap", {.enabled = can_start_work(open)})) {
    ask_to_save_recap(open);
  }
  const std::size_t shown =
      page.shows_every_need ? needs.size() : std::min(needs.size(), needs_shown_at_first);
  for (std::size_t rank = 0; rank < shown; ++rank) {
    const Need& need = needs[rank];
    const std::string id = "next.need." + std::to_string(ordinal(rank));
    ui.gap(4);
    ui.paragraph(id,
                 phrase("next.need")
                     .with("need", describe_need(need))
                     .with("count", std::ssize(need.pupils)),
                 palette::text, &ui.fonts.bold);
    ui.paragraph(id + ".pupils", pupil_names(*open.record, need.pupils), palette::soft,
                 &ui.fonts.small);
  }
  const auto hidden = static_cast<std::int64_t>(needs.size() - shown);
  if (hidden > 0 &&
      ui.button("next.more", phrase("next.more").with("count", hidden), {.small = true})) {
    page.shows_every_need = true;
  }
}

/// Returns whether the first of the two is chosen.
bool choose_either(Ui& ui, const std::string& id, const char* first, const char* second,
                   bool is_first) {
  const std::vector<Option> options{{first, phrase(id + "." + first)},
                                    {second, phrase(id + "." + second)}};
  const std::optional<std::size_t> chosen = ui.choice(id, options[is_first ? 0 : 1].label, options);
  return chosen ? *chosen == 0 : is_first;
}

void draw_making(const OpenClass& open, const std::vector<FollowUpGroup>& groups) {
  Ui& ui = open.ui;
  NextPageView& page = *open.view.next;
  page.makes_pages = choose_either(ui, "next.format", "page", "pack", page.makes_pages);
  const auto fresh = std::count_if(groups.begin(), groups.end(),
                                   [](const FollowUpGroup& group) { return !group.given; });
  const Message label =
      phrase(fresh > 0 ? "next.make" : "next.make-again").with("count", std::ssize(groups));
  if (ui.button("next.make", label, {.lit = fresh > 0, .enabled = can_start_work(open)})) {
    ask_to_make_follow_ups(open, groups);
  }
  if (page.made_at == open.place && !page.made.empty()) {
    ui.signed_paragraph("next.made", Sign::Good, page.made);
  }
  if (page.made_at == open.place && !page.unserved.empty()) {
    ui.signed_paragraph("next.unserved", Sign::Warning, page.unserved);
  }
}

void draw_follow_up_groups(const OpenClass& open, const std::vector<FollowUpGroup>& groups) {
  Ui& ui = open.ui;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const FollowUpGroup& group = groups[index];
    const std::string id = "next.group." + std::to_string(ordinal(index));
    ui.gap(4);
    ui.paragraph(id, pupil_names(*open.record, group.pupils), palette::text, &ui.fonts.bold);
    const auto words = mapped(group.needs, [&](std::size_t place) {
      return describe_need(open.view.next->needs->all[place]);
    });
    ui.paragraph(id + ".needs", Message::joined(words, "\n"), palette::soft, &ui.fonts.small);
    if (group.given) {
      const std::string file =
          follow_up_file_stem(*open.record, open.record->assignments[*group.given], ui.language);
      ui.paragraph(id + ".given", phrase("next.given").with("file", file), palette::warning,
                   &ui.fonts.small);
    }
  }
}

void draw_those_without(const OpenClass& open, const Needs& needs) {
  const std::vector<Message> lines = describe_follow_ups(*open.record, needs, {});
  for (std::size_t index = 0; index < lines.size(); ++index) {
    open.ui.gap(4);
    open.ui.paragraph("next.without." + std::to_string(ordinal(index)), lines[index]);
  }
}

void draw_class_follow_ups(const OpenClass& open) {
  Ui& ui = open.ui;
  NextPageView& page = *open.view.next;
  ui.heading(phrase("next.follow-ups"));
  ui.paragraph("next.about", phrase("next.about"), palette::soft);
  if (!page.needs->all.empty()) {
    const bool by_needs =
        choose_either(ui, "next.grouping", "by-needs", "each", page.grouping == Grouping::ByNeeds);
    page.grouping = by_needs ? Grouping::ByNeeds : Grouping::EachPupil;
    const auto groups = group_pupils(*open.record, *page.needs, page.grouping);
    draw_making(open, groups);
    draw_follow_up_groups(open, groups);
  }
  draw_those_without(open, *page.needs);
}

void draw_own_follow_up(const OpenClass& open, const PupilRecord& pupil) {
  const Needs needs = needs_of_only(*open.view.next->needs, pupil.key);
  open.ui.heading(phrase("next.for-pupil").with("name", pupil.pupil.label()));
  if (const auto groups = group_pupils(*open.record, needs, Grouping::ByNeeds); !groups.empty()) {
    draw_making(open, groups);
    draw_follow_up_groups(open, groups);
  }
  draw_those_without(open, needs);
  open.ui.gap(8);
  if (open.ui.button("next.whole-class")) {
    open.go_to({BookPage::Next});
  }
}

}  // namespace

void draw_next_page(const OpenClass& open, view::Rect area) {
  if (!open.view.next) {
    open.view.next = std::make_shared<NextPageView>();
  }
  NextPageView& page = *open.view.next;
  if (!page.term.is(open.term)) {
    page.term = open.term;
    page.needs = find_needs(*open.record, *open.term);
  }
  for (const PupilRecord& pupil : open.record->pupils) {
    if (pupil.key == open.place.pupil) {
      const Panel panel("next-pupil", area);
      draw_own_follow_up(open, pupil);
      return;
    }
  }
  {
    const Panel panel("next-needs", area.cut_left(std::round(area.width / 2)));
    draw_class_needs(open);
  }
  area.cut_left(open.ui.px(6));
  const Panel panel("next-follow-ups", area);
  draw_class_follow_ups(open);
}

}  // namespace mangala::editor
