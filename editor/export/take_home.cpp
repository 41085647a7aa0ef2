#include "editor/export/take_home.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "classroom/mark_words.hpp"
#include "editor/export/entry_layout.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/drill.hpp"

namespace mangala::exports {
namespace {

constexpr std::size_t most_marks_shown = 40;
constexpr std::size_t most_habits_shown = 3;
/// Fewer answers say too little about a rule.
constexpr int least_telling_answers = 3;
constexpr int strong_percent = 80;
constexpr int growing_percent = 50;

/// How much a page has room for.
struct PageRoom {
  std::size_t habits = 0;
  bool has_puzzle = true;
};

/// What a page can say of a misconception. The boards are missing if the search found none.
struct Remedy {
  Weakness weakness;
  Entry example;
  std::optional<Exercise> puzzle;
};

Remedy make_remedy(const Weakness& weakness, Budget budget) {
  const auto plan_of = [&](const StepRef& drill) {
    return plan_step(*drill.pack, drill.lesson(), 0, budget);
  };
  Remedy remedy{weakness,
                {.prompt = in_terms_of(weakness.rules, weakness.misconception->correction())}};
  if (const std::optional<StepRef> drill = make_drill(weakness, 1)) {
    const Move move = plan_of(*drill).moves.front();
    const Hole origin(move.mover, move.pit);
    remedy.example.diagrams = {
        {.position = move.before, .highlights = {{origin, Emphasis::Origin}, {move.landing}}}};
    remedy.example.story = {in_terms_of(
        weakness.rules,
        msg("take-home.example")
            .with("pit", move.pit.number)
            .with("story",
                  describe_move(move, move.mover, {.bearing = {weakness.misconception->topic}})))};
  }
  if (const std::optional<StepRef> drill = make_drill(weakness, 2)) {
    remedy.puzzle = exercise_of(drill->lesson().steps.front(), plan_of(*drill), 1, budget);
    remedy.puzzle->question.title = {};
  }
  return remedy;
}

/// A class has few misconceptions, so each is searched for once.
class Remedies {
 public:
  explicit Remedies(Budget budget) : budget_(budget) {}

  Remedy of(const Habit& habit) {
    const auto found = std::find_if(made_.begin(), made_.end(), [&](const Remedy& each) {
      return each.weakness.misconception == habit.misconception &&
             each.weakness.rules == habit.rules;
    });
    return found != made_.end()
               ? *found
               : made_.emplace_back(make_remedy({habit.misconception, habit.rules}, budget_));
  }

 private:
  Budget budget_;
  std::vector<Remedy> made_;
};

std::string standing_in(const Totals& totals) {
  if (totals.tried < least_telling_answers) {
    return "begun";
  }
  const int percent = of_those_tried(totals).percent();
  if (percent >= strong_percent) {
    return "strong";
  }
  return percent >= growing_percent ? "growing" : "weak";
}

bool is_still_held(const Habit& habit) {
  return habit.pupils_still > 0;
}

/// One pupil's page, in one size of text.
class HomePage {
 public:
  HomePage(const Typesetter& type, const Term& term, const PupilTerm& pupil, float width)
      : type_(type), term_(term), pupil_(pupil), em_(type.size()), width_(width) {}

  [[nodiscard]] Blocks blocks(Remedies& remedies, PageRoom room) const {
    Blocks page = head();
    add_section(page, "marks", marks());
    add_section(page, "rules", rules());
    add_section(page, "strengths", strengths());
    std::vector<Entry> examples;
    for (const Habit& habit : pupil_.habits) {
      if (is_still_held(habit) && examples.size() < room.habits) {
        Entry& entry = examples.emplace_back(remedies.of(habit).example);
        entry.number = examples.size();
        entry.text = describe_habit(habit);
      }
    }
    add_section(page, "habits", entries(examples));
    add_section(
        page, "try",
        room.has_puzzle ? homework(remedies, examples.size() + 1) : words(msg("take-home.play")));
    return page;
  }

 private:
  [[nodiscard]] Blocks words(const Message& text, float scale = 1) const {
    return type_.paragraph(text, type_.plain(scale), width_);
  }

  void add_section(Blocks& page, const std::string& name, Blocks body) const {
    if (!body.empty()) {
      append(page, {{0.8F * em_},
                    type_.line(msg("take-home." + name), type_.bold(1.15F), width_),
                    type_.rule(width_, 0.5F),
                    {0.3F * em_}});
      append(page, std::move(body));
    }
  }

  [[nodiscard]] Blocks head() const {
    const Message title = msg("take-home.title").with("class", on_one_line(term_.class_name));
    Blocks lines{type_.line(title, type_.plain(), width_)};
    append(lines, type_.paragraph(pupil_.pupil.label(), type_.bold(1.8F), width_));
    const Totals& totals = pupil_.totals;
    append(lines, words(totals.asked == 0 ? msg("take-home.no-work")
                                          : msg("take-home.summary")
                                                .with("right", totals.first_time)
                                                .with("asked", totals.asked)
                                                .with("percent", totals.percent())));
    return lines;
  }

  [[nodiscard]] float column_width() const { return width_ / 2 - em_; }

  [[nodiscard]] Blocks in_two_columns(const Blocks& lines) const {
    if (lines.empty()) {
      return {};
    }
    const auto middle = lines.begin() + (std::ssize(lines) + 1) / 2;
    return {beside(stacked({lines.begin(), middle}), stacked({middle, lines.end()}),
                   width_ - column_width())};
  }

  /// The left one is cut short where they would meet.
  [[nodiscard]] Block spread(const Message& left, const Message& right, float width) const {
    const view::Font font = type_.plain(0.92F);
    return beside(type_.line(left, font, width - type_.width_of(right, font) - em_ / 2),
                  type_.line(right, font, width, 1), 0);
  }

  /// The points of several tests would leave no room for the title.
  [[nodiscard]] Message mark_that_fits(const TermColumn& column, const TermCell& cell) const {
    const Message whole = describe_mark(column, cell);
    return type_.width_of(whole, type_.plain()) < 0.75F * column_width()
               ? whole
               : describe_score(cell.totals);
  }

  [[nodiscard]] Blocks marks() const {
    Blocks lines;
    for (std::size_t column = 0; column < term_.columns.size(); ++column) {
      if (const TermCell& cell = pupil_.cells[column]; cell.turnout != Turnout::NotSet) {
        lines.push_back(spread(term_.columns[column].title,
                               mark_that_fits(term_.columns[column], cell), column_width()));
      }
    }
    if (lines.size() > most_marks_shown) {
      const auto earlier = static_cast<std::ptrdiff_t>(lines.size() - most_marks_shown + 1);
      lines.erase(lines.begin() + 1, lines.begin() + earlier);
      lines.front() = spread(msg("take-home.earlier").with("count", earlier), {}, column_width());
    }
    return in_two_columns(lines);
  }

  [[nodiscard]] Block bar(int percent) const {
    return {em_,
            [em = em_, percent, ink = type_.theme().ink](view::Canvas& canvas, view::Point corner) {
              view::Rect box{corner.x, corner.y + 0.38F * em, 2.4F * em, 0.55F * em};
              canvas.stroke_box(box, 0, em / 16, ink);
              box.width *= static_cast<float>(percent) / 100;
              canvas.fill_box(box, 0, ink);
            }};
  }

  [[nodiscard]] Blocks rules() const {
    const float indent = 2.9F * em_;
    Blocks lines;
    for (const auto& [topic, totals] : pupil_.by_topic) {
      if (topic != Topic::Other && totals.tried > 0) {
        const Message standing = msg("take-home.standing")
                                     .with("word", msg("take-home.standing." + standing_in(totals)))
                                     .with("right", totals.first_time)
                                     .with("tried", totals.tried);
        lines.push_back(beside(bar(of_those_tried(totals).percent()),
                               spread(topic_name(topic), standing, column_width() - indent),
                               indent));
      }
    }
    return in_two_columns(lines);
  }

  /// A rule is not praised on the page that corrects it.
  [[nodiscard]] bool is_strong_in(Topic topic, const Totals& totals) const {
    return topic != Topic::Other && standing_in(totals) == "strong" &&
           std::none_of(pupil_.habits.begin(), pupil_.habits.end(), [&](const Habit& habit) {
             return habit.misconception->topic == topic && is_still_held(habit);
           });
  }

  [[nodiscard]] Blocks strengths() const {
    std::vector<Message> rules;
    for (const auto& [topic, totals] : pupil_.by_topic) {
      if (is_strong_in(topic, totals)) {
        rules.push_back(topic_name(topic));
      }
    }
    std::vector<Message> praise;
    if (!rules.empty()) {
      praise.push_back(msg("take-home.praise.rules").with("rules", Message::joined(rules, ", ")));
    }
    const auto mended = std::find_if(pupil_.habits.begin(), pupil_.habits.end(),
                                     [](const Habit& habit) { return !is_still_held(habit); });
    if (mended != pupil_.habits.end()) {
      praise.push_back(
          msg("take-home.praise.mended").with("correction", mended->misconception->correction()));
    }
    if (const int later = pupil_.totals.solved - pupil_.totals.first_time; later > 0) {
      praise.push_back(msg("take-home.praise.kept-going").with("count", later));
    }
    if (praise.empty() && pupil_.totals.tried > 0) {
      praise.push_back(msg("take-home.praise.tried").with("count", pupil_.totals.tried));
    }
    return praise.empty() ? Blocks() : words(Message::joined(praise));
  }

  [[nodiscard]] Blocks entries(const std::vector<Entry>& all) const {
    Blocks rows;
    for (const Entry& entry : all) {
      rows.push_back({0.3F * em_});
      for (Blocks& row : lay_out_entries(type_, {entry}, width_)) {
        append(rows, std::move(row));
      }
    }
    return rows;
  }

  [[nodiscard]] Blocks homework(Remedies& remedies, std::size_t number) const {
    Blocks rows = words(msg("take-home.play"));
    auto habit = std::find_if(pupil_.habits.begin(), pupil_.habits.end(), is_still_held);
    habit = habit == pupil_.habits.end() ? pupil_.habits.begin() : habit;
    std::optional<Exercise> puzzle =
        habit == pupil_.habits.end() ? std::nullopt : remedies.of(*habit).puzzle;
    if (puzzle && puzzle->key) {
      puzzle->question.number = number;
      puzzle->question.text = msg("take-home.set-up");
      append(rows, entries({puzzle->question}));
      rows.push_back({0.4F * em_});
      append(rows,
             words(msg("take-home.answer").with("answer", puzzle->key->story.front()), 0.85F));
    }
    return rows;
  }

  const Typesetter& type_;
  const Term& term_;
  const PupilTerm& pupil_;
  float em_;
  float width_;
};

/// The text gets a little smaller before a habit is left out, and the last habit outlasts the
/// puzzle.
Blocks fitted_home_page(Surface& ruler, Language language, view::Rect area, const Term& term,
                        const PupilTerm& pupil, Remedies& remedies) {
  Blocks page;
  std::vector<PageRoom> rooms;
  for (std::size_t habits = most_habits_shown; habits > 0; --habits) {
    rooms.push_back({habits, true});
  }
  rooms.insert(rooms.end(), {{1, false}, {0, false}});
  for (const PageRoom room : rooms) {
    for (const float size : {11.F, 10.F, 9.F}) {
      const Typesetter type(ruler, language, Ink::Black, size);
      page = HomePage(type, term, pupil, area.width).blocks(remedies, room);
      if (height_of(page) <= area.height) {
        return page;
      }
    }
  }
  return page;
}

}  // namespace

Booklet take_home_pages(const Term& term, const std::vector<PupilKey>& pupils, Language language,
                        const Control& control) {
  const std::string title = msg("take-home.title").with("class", term.class_name).in(language);
  Booklet booklet = empty_booklet(on_one_line(title), Paper::A4);
  const std::unique_ptr<Surface> ruler = open_surface(Format::Pdf, booklet.extent);
  Remedies remedies(control.budget);
  Headway headway{Stage::LayingOut, 0, pupils.empty() ? term.pupils.size() : pupils.size()};
  for (const PupilTerm& pupil : term.pupils) {
    if (pupils.empty() || std::count(pupils.begin(), pupils.end(), pupil.key) > 0) {
      booklet.pages.push_back(
          {.body = fitted_home_page(*ruler, language, booklet.area, term, pupil, remedies),
           .bookmark = pupil.pupil.label().in(language)});
      ++headway.done;
      control.reach(headway);
    }
  }
  if (booklet.pages.empty()) {
    throw Error(msg("take-home.nobody"));
  }
  std::vector<Message> summary = ruler->notices();
  summary.insert(summary.begin(),
                 {msg("take-home.pages").with("count", std::ssize(booklet.pages)),
                  booklet.pages.size() > 1 ? msg("take-home.one-sided") : Message()});
  booklet.summary = Message::joined(std::move(summary));
  return booklet;
}

}  // namespace mangala::exports
