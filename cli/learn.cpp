#include <istream>
#include <ostream>

#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "pack/placeholders.hpp"
#include "rules/notation.hpp"
#include "text/unicode.hpp"
#include "tutor/session.hpp"

namespace mangala::cli {
namespace {

bool is_word(const std::string& typed, const char* key) {
  // A word of either language is understood, and each is given as alternatives: "hint|h".
  for (const Language language : {Language::English, Language::Turkish}) {
    if (("|" + msg(key).in(language) + "|").find("|" + typed + "|") != std::string::npos) {
      return true;
    }
  }
  return false;
}

/// `3` is the mover's pit 3, `o3` or `r3` the other row's, and `0` the mover's store.
std::optional<Hole> parse_typed_hole(const std::string& typed, Side mover) {
  const bool other_row = is_word(typed.substr(0, 1), "learn.word.other-row");
  if (const std::optional<int> number = parse_count(other_row ? typed.substr(1) : typed)) {
    return Hole(other_row ? opponent(mover) : mover, Pit{*number});
  }
  return parse_hole(typed);
}

std::optional<Command> parse_answer(const std::string& typed, const StepView& view) {
  if (view.expects != Expects::Option) {
    const std::optional<Hole> hole = parse_typed_hole(typed, view.mover);
    return hole ? std::optional(Command::tap(*hole)) : std::nullopt;
  }
  for (std::size_t index = 0; index < view.options.size(); ++index) {
    if (parse_count(typed) == view.options[index].number.value_or(static_cast<int>(index) + 1)) {
      return Command::choose(index);
    }
  }
  return std::nullopt;
}

std::vector<std::string> words_of(const std::string& line) {
  std::vector<std::string> words(1);
  for (const char letter : ascii_lower(line)) {
    if (letter == ' ' || letter == ',' || letter == '\t' || letter == '\r') {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  std::erase(words, "");
  return words;
}

/// One lesson as questions and typed answers.
class Dialogue {
 public:
  Dialogue(const Request& request, const Shared<Pack>& pack, std::size_t lesson)
      : request_(request),
        session_(steps_of(pack, lesson), runner_, {.style = style_of(*pack->lessons[lesson])}) {}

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
      if (!obey(words_of(line))) {
        return false;
      }
    }
    conclude();
    return true;
  }

 private:
  void say(const Message& message) const {
    if (!message.empty()) {
      request_.print(message);
    }
  }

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
      const Message heading =
          board.name.empty() ? Message() : Message::joined({board.name, board.caption}, ": ");
      const Message rows =
          text_board(board.position, view.bottom, msg("person.you"), msg("person.opponent"));
      text += request_.say(Message::joined({heading, rows}, "\n")) + "\n";
    }
    if (text != shown_boards_) {
      request_.streams.out << text;
      shown_boards_ = text;
    }
  }

  [[nodiscard]] Message holes_in_words(const char* key, const std::vector<Hole>& holes) const {
    std::vector<Message> names;
    names.reserve(holes.size());
    for (const Hole hole : holes) {
      names.push_back(hole_name(hole, session_.view().bottom));
    }
    return holes.empty() ? Message()
                         : msg(key).with("holes", Message::joined(std::move(names), ", "));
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

  bool obey(const std::vector<std::string>& words) {
    if (words.empty()) {
      session_.view().done ? session_.next() : send(Command{Command::Kind::Go});
    }
    for (const std::string& word : words) {
      if (is_word(word, "learn.word.quit")) {
        return false;
      }
      if (is_word(word, "learn.word.skip")) {
        session_.jump_to(session_.index() + 1);
        break;
      }
      send(command_of(word));
    }
    return true;
  }

  [[nodiscard]] std::optional<Command> command_of(const std::string& word) const {
    if (is_word(word, "learn.word.hint")) {
      return Command{Command::Kind::Hint};
    }
    if (is_word(word, "learn.word.undo")) {
      return Command{Command::Kind::Undo};
    }
    if (is_word(word, "learn.word.retry")) {
      return Command{Command::Kind::Retry};
    }
    return parse_answer(word, session_.view());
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
    int scored = 0;
    int right = 0;
    for (std::size_t index = 0; index < session_.steps().size(); ++index) {
      const Attempt attempt = session_.attempts()[index].value_or(Attempt{.result = Result::Left});
      const Solution solution = solution_of(session_.steps()[index], {});
      if (solution.answer.empty()) {
        continue;
      }
      ++scored;
      right += attempt.right_first_time() ? 1 : 0;
      if (session_.style() == Style::Test) {
        say(Message::joined({msg("summary.answer")
                                 .with("index", static_cast<int>(index) + 1)
                                 .with("verdict", msg(attempt.right_first_time() ? "summary.right"
                                                                                 : "summary.wrong"))
                                 .with("question", solution.question),
                             solution.answer}));
      }
    }
    say(Message::joined({msg("summary.stars.1"),
                         scored == 0
                             ? Message()
                             : msg("summary.score").with("right", right).with("count", scored)}));
  }

  const Request& request_;
  InlineRunner runner_;
  Session session_;
  std::optional<std::size_t> introduced_;
  std::string shown_boards_;
};

Exit run_learn(const Request& request) {
  const Shared<Pack> pack = read_pack_argument(request.files.front());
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
