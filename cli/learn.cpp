#include <istream>
#include <ostream>

#include "base/mapped.hpp"
#include "cli/learn_input.hpp"
#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "learner/standings.hpp"
#include "learner/test_review.hpp"
#include "learner/workbook.hpp"
#include "lesson/session.hpp"
#include "match/commentary.hpp"
#include "pack/placeholders.hpp"

namespace mangala::cli {
namespace {

/// One lesson as questions and typed answers.
class Dialogue {
 public:
  Dialogue(const Request& request, const Shared<Pack>& pack, std::size_t lesson)
      : request_(request),
        pack_(pack),
        lesson_(lesson),
        session_(steps_of(pack, lesson), runner_, {.sheet = &workbook_}) {}

  /// Returns false if the learner stopped, or the input ended.
  bool run() {
    while (!session_.finished()) {
      if (introduced_ != session_.index()) {
        introduce_step();
      }
      request_.streams.out << request_.say(invitation()) << "\n> " << std::flush;
      std::string line;
      if (!std::getline(request_.streams.in, line)) {
        request_.streams.out << '\n';
        return false;
      }
      if (!obey(typed_words(line))) {
        return false;
      }
    }
    conclude();
    return true;
  }

 private:
  void say(const Message& message) const { request_.print_if_any(message); }

  void introduce_step() {
    introduced_ = session_.index();
    shown_boards_.clear();
    const StepView& view = session_.view();
    request_.streams.out << '\n';
    say(Message::joined({msg("learn.step")
                             .with("index", static_cast<int>(session_.index()) + 1)
                             .with("count", static_cast<int>(session_.steps().size())),
                         view.title}));
    say(view.text);
    show_boards();
    for (const Mark& mark : view.marks) {
      if (mark.type != MarkType::Unknown) {
        say(msg("learn.mark." + mark_type_names.of(mark.type))
                .with("at", hole_name(mark.at, view.bottom))
                .with("to", hole_name(mark.to, view.bottom))
                .with("text",
                      Message::authored(with_numbers(mark.text, view.boards.front().position))));
      }
    }
    say(view.feedback);
    say(view.prompt);
    int number = 0;
    for (const OptionView& option : view.options) {
      say(msg(option.number ? "learn.number" : "learn.option")
              .with("index", ++number)
              .with("text", option.text));
    }
  }

  void show_boards() {
    const StepView& view = session_.view();
    std::string text;
    for (const BoardView& board : view.boards) {
      const Message heading = board.name.empty()
                                  ? Message()
                                  : Message::joined({board.name, board.caption_and_reason()}, ": ");
      const Message rows = text_board(board.position, view.bottom,
                                      name_of(view.bottom, view.bottom, view.two_people),
                                      name_of(opponent(view.bottom), view.bottom, view.two_people));
      text += request_.say(Message::joined({heading, rows}, "\n")) + "\n";
    }
    if (text != shown_boards_) {
      request_.streams.out << text;
      shown_boards_ = text;
    }
  }

  [[nodiscard]] Message holes_in_words(const char* key, const std::vector<Hole>& holes) const {
    if (holes.empty()) {
      return {};
    }
    const auto name = [this](Hole hole) {
      return hole_name(hole, session_.view().bottom);
    };
    return msg(key).with("holes", Message::joined(mapped(holes, name), ", "));
  }

  [[nodiscard]] Message invitation() const {
    const StepView& view = session_.view();
    if (view.done) {
      return msg("learn.ask.continue");
    }
    std::vector<Hole> selected;
    for (const Highlight highlight : view.boards.front().highlights) {
      if (highlight.emphasis == Emphasis::Selected) {
        selected.push_back(highlight.hole);
      }
    }
    constexpr Names<Expects, 4> expects_names{{"", "pit", "hole", "option"}};
    return Message::joined({
        view.expects == Expects::Nothing
            ? Message()
            : msg("learn.ask." + expects_names.of(view.expects)).with("status", view.status),
        holes_in_words("learn.selected", selected),
        view.go.empty() ? Message() : msg("learn.ask.go").with("action", view.go),
    });
  }

  /// Returns false if the learner wants to stop.
  bool obey(const std::vector<std::string>& words) {
    if (words.empty() && session_.view().done) {
      session_.next();
    } else if (words.empty()) {
      send(Command{Command::Kind::Go});
    }
    for (const std::string& word : words) {
      if (is_word(word, "learn.word.quit")) {
        return false;
      }
      if (is_word(word, "learn.word.skip")) {
        session_.jump_to(session_.index() + 1);
        break;
      }
      send(typed_command(word, session_.view()));
    }
    return true;
  }

  void send(const std::optional<Command>& command) {
    if (!command || !session_.accepts(*command)) {
      say(Message::joined({msg("learn.not-now"), msg("learn.help")}));
      return;
    }
    const bool was_done = session_.view().done;
    session_.handle(*command);
    session_.take_beats();
    const StepView& view = session_.view();
    const bool solved = view.tone == Tone::Right && view.done && !was_done;
    const Message verdict = solved ? msg("status.right") : Message();
    say(Message::joined({view.tone == Tone::Wrong ? msg("learn.wrong") : verdict, view.feedback}));
    if (view.tone == Tone::Hint) {
      say(holes_in_words("learn.path", view.boards.front().path));
    }
    show_boards();
  }

  void conclude() const {
    request_.streams.out << '\n';
    const Progress progress = Progress().updated({pack_}, workbook_.log());
    if (pack_->lessons[lesson_]->mode == Mode::Test) {
      for (const ReviewedQuestion& question : review_test(progress, pack_, lesson_, {})) {
        say(Message::joined({question.heading(), question.own_answer, question.key}, "\n  "));
      }
    }
    const Standings standings = lesson_standings(progress, pack_, lesson_);
    const Message score =
        msg("summary.score").with("right", standings.right).with("count", standings.scored);
    say(Message::joined({msg("summary.stars.1"), standings.scored == 0 ? Message() : score}));
  }

  const Request& request_;
  Shared<Pack> pack_;
  std::size_t lesson_;
  MemoryStorage storage_;
  Workbook workbook_{storage_, {}, [] { return 0; }, 0};
  InlineRunner runner_;
  Session session_;
  std::optional<std::size_t> introduced_;
  std::string shown_boards_;
};

Exit run_learn(const Request& request) {
  const Shared<Pack> pack = read_pack_argument(request, request.files.front());
  const std::optional<std::string> only = request.option("lesson");
  const std::size_t first = only ? find_lesson(*pack, *only) : 0;
  const std::size_t end = only ? first + 1 : pack->lessons.size();
  request.print(title_of(*pack));
  request.print(msg("learn.help"));
  for (std::size_t lesson = first; lesson < end; ++lesson) {
    request.print(msg("learn.lesson").with("title", title_of(*pack->lessons[lesson])));
    if (!Dialogue(request, pack, lesson).run()) {
      break;
    }
  }
  request.print(msg("learn.goodbye"));
  return Exit::Fine;
}

}  // namespace

Verb learn_verb() {
  return {.name = "learn", .run = run_learn, .options = {"lesson"}, .files = Files::One};
}

}  // namespace mangala::cli
