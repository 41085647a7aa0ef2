#include <istream>
#include <memory>
#include <ostream>
#include <set>

#include "base/mapped.hpp"
#include "cli/learn_input.hpp"
#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "learner/library.hpp"
#include "learner/standings.hpp"
#include "learner/test_review.hpp"
#include "learner/workbook.hpp"
#include "lesson/session.hpp"
#include "match/commentary.hpp"
#include "pack/placeholders.hpp"

namespace mangala::cli {
namespace {

/// Lessons as questions and typed answers.
class Dialogue {
 public:
  Dialogue(const Request& request, Shared<Pack> pack) : request_(request), pack_(std::move(pack)) {}

  /// Returns false if the learner stopped, or the input ended.
  bool run(std::size_t lesson) {
    const auto knowledge = [this] {
      return progress().knowledge();
    };
    session_ = std::make_unique<Session>(
        steps_of(pack_, lesson), runner_,
        SessionOptions{
            .sheet = &workbook_, .knowledge = knowledge, .follows_up = !is_puzzle_set(*pack_)});
    is_introduced_ = false;
    while (!session_->finished()) {
      if (!std::exchange(is_introduced_, true)) {
        introduce_step();
      }
      say(invitation());
      request_.streams.out << "> " << std::flush;
      std::string line;
      if (!std::getline(request_.streams.in, line)) {
        request_.streams.out << '\n';
        return false;
      }
      if (!obey(typed_words(line))) {
        return false;
      }
    }
    conclude(lesson);
    return true;
  }

 private:
  void say(const Message& message) const { request_.print_if_any(message); }

  const Progress& progress() { return progress_ = progress_.updated({pack_}, workbook_.log()); }

  void introduce_step() {
    shown_boards_.clear();
    const StepView& view = session_->view();
    request_.streams.out << '\n';
    const Message place = msg("learn.step")
                              .with("index", static_cast<int>(session_->index()) + 1)
                              .with("count", static_cast<int>(session_->steps().size()));
    say(session_->is_drilling() ? Message() : Message::joined({place, view.title}));
    say(view.text);
    say(view.picture ? described(*view.picture) : Message());
    show_boards();
    describe_marks();
    say(view.feedback);
    say(view.prompt);
    for (const OptionView& option : view.options) {
      say(msg(request_.say(option.text) == option.key ? "learn.number" : "learn.option")
              .with("key", option.key)
              .with("text", option.text));
    }
  }

  void describe_marks() const {
    const StepView& view = session_->view();
    std::vector<Hole> ringed;
    for (const Mark& mark : view.marks) {
      if (mark.type == MarkType::Ring) {
        ringed.push_back(mark.at);
      } else if (mark.type != MarkType::Unknown) {
        say(msg("learn.mark." + mark_type_names.of(mark.type))
                .with("at", hole_name(mark.at, view.bottom))
                .with("to", hole_name(mark.to, view.bottom))
                .with("text",
                      Message::authored(with_numbers(mark.text, view.boards.front().position))));
      }
    }
    say(holes_in_words("learn.mark.ring", ringed));
  }

  void show_boards() {
    const StepView& view = session_->view();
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
      return hole_name(hole, session_->view().bottom);
    };
    return msg(key).with("holes", Message::joined(mapped(holes, name), ", "));
  }

  [[nodiscard]] Message path_in_words(const char* key, const std::vector<Hole>& path) const {
    const auto name = [this](Hole hole) {
      return msg((hole.is_store() ? "learn.hole.store." : "learn.hole.pit.") +
                 person(hole.side(), session_->view().bottom))
          .with("pit", hole.pit().number);
    };
    return path.empty() ? Message()
                        : msg(key).with("holes", Message::joined(mapped(path, name), ", "));
  }

  /// How to type is told once, and again after a line that was not understood.
  Message help(const std::string& kind) {
    return helped_with_.insert(kind).second ? msg("learn.ask." + kind) : Message();
  }

  Message invitation() {
    const StepView& view = session_->view();
    if (view.done) {
      const Message first_time = help("continue");
      const Message another = msg("another.typed").with("word", msg("another.word"));
      return Message::joined({first_time.empty() ? msg("learn.enter") : first_time,
                              session_->offers_another() ? another : Message()});
    }
    std::vector<Hole> selected;
    for (const Highlight highlight : view.boards.front().highlights) {
      if (highlight.emphasis == Emphasis::Selected) {
        selected.push_back(highlight.hole);
      }
    }
    constexpr Names<Expects, 5> expects_names{{"", "pit", "hole", "option", "stones"}};
    return Message::joined({
        view.tone == Tone::Wrong ? msg("learn.wrong") : Message(),
        view.two_people ? view.status : Message(),
        view.expects == Expects::Nothing ? Message() : help(expects_names.of(view.expects)),
        holes_in_words("learn.selected", selected),
        view.go.empty() ? Message() : msg("learn.ask.go").with("action", view.go),
        view.can_finish_move ? help("finish") : Message(),
    });
  }

  /// Returns false if the learner wants to stop.
  bool obey(const std::vector<std::string>& words) {
    if (words.empty() && session_->view().done) {
      session_->next();
      is_introduced_ = false;
    } else if (words.empty()) {
      send(Command{Command::Kind::Go});
    }
    for (const std::string& word : words) {
      if (is_word(word, "learn.word.quit")) {
        return false;
      }
      if (is_word(word, "learn.word.skip")) {
        session_->jump_to(session_->index() + 1);
        is_introduced_ = false;
        break;
      }
      if (is_word(word, "another.word") && session_->offers_another()) {
        session_->ask_another();
        is_introduced_ = false;
        break;
      }
      send(typed_command(word, session_->view()));
    }
    return true;
  }

  void send(const std::optional<Command>& command) {
    if (!command || !session_->accepts(*command)) {
      say(Message::joined({msg("learn.not-now"), msg("learn.help")}));
      helped_with_.clear();
      return;
    }
    const bool was_done = session_->view().done;
    session_->handle(*command);
    session_->take_beats();
    const StepView& view = session_->view();
    const bool is_news = view.tone == Tone::Right && view.done && !was_done && !view.is_praised;
    say(Message::joined({is_news ? msg("status.right") : Message(), view.feedback}));
    const BoardView& board = view.boards.front();
    if (view.tone == Tone::Hint || view.tone == Tone::Wrong) {
      say(Message::joined({path_in_words("learn.mistaken-path", board.mistaken_path),
                           path_in_words("learn.path", board.path)}));
    }
    show_boards();
  }

  void conclude(std::size_t lesson) {
    request_.streams.out << '\n';
    if (pack_->lessons[lesson]->mode == Mode::Test) {
      for (const ReviewedQuestion& question : review_test(progress(), pack_, lesson, {})) {
        say(Message::joined({question.heading(), question.own_answer, question.key}, "\n  "));
      }
    }
    const Standings standings = lesson_standings(progress(), pack_, lesson);
    say(Message::joined({standings.headline(), standings.score(), standings.advice()}));
  }

  const Request& request_;
  Shared<Pack> pack_;
  MemoryStorage storage_;
  Workbook workbook_{storage_, {}, [] { return 0; }, 0};
  Progress progress_;
  InlineRunner runner_;
  std::unique_ptr<Session> session_;
  bool is_introduced_ = false;
  std::string shown_boards_;
  std::set<std::string> helped_with_;
};

Exit run_learn(const Request& request) {
  const Shared<Pack> pack = read_pack_argument(request, request.files.front());
  const std::optional<std::string> only = request.option("lesson");
  const std::size_t first = only ? find_lesson(*pack, *only) : 0;
  const std::size_t end = only ? first + 1 : pack->lessons.size();
  request.print(title_of(*pack));
  request.print(msg("learn.help"));
  Dialogue dialogue(request, pack);
  for (std::size_t lesson = first; lesson < end; ++lesson) {
    request.print(msg("learn.lesson").with("title", title_of(*pack->lessons[lesson])));
    if (!dialogue.run(lesson)) {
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
