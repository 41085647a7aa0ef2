#include <nlohmann/json.hpp>

#include "lesson/steps/compare.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/explain.hpp"
#include "lesson/steps/play.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

class RandomPack {
 public:
  explicit RandomPack(unsigned seed) : random_(seed) {}

  Pack pack() {
    Pack made{
        .id = "p", .title = text(), .description = text(), .author = text(), .rules = rules()};
    for (int lesson = 0; lesson < 2; ++lesson) {
      made.lessons.emplace_back(
          Lesson{.id = std::to_string(lesson),
                 .title = text(),
                 .mode = random_.pick(mode_names.values()),
                 .rules = random_.coin() ? std::optional(rules()) : std::nullopt,
                 .steps = several([this] { return Shared(step()); })});
    }
    return made;
  }

 private:
  template <typename Make>
  std::vector<std::invoke_result_t<Make>> several(Make make) {
    std::vector<std::invoke_result_t<Make>> items;
    for (int count = random_.between(0, 4); count > 0; --count) {
      items.push_back(make());
    }
    return items;
  }

  Text text() {
    const std::vector<Text> texts{{},
                                  Text::plain("\"İı\" \\ </script>\n😀"),
                                  {{{"tr", "taş"}, {"en", "stone"}}},
                                  {{{"de", "Stein"}}}};
    return random_.pick(texts);
  }

  Pit pit() { return Pit{random_.between(1, max_pits)}; }
  Hole hole() { return random_.pick(all_holes(max_pits)); }

  RulesSpec rules() {
    RulesSpec spec{.base = random_.pick(preset_names.values()), .name = text()};
    const RuleSet values = random_.rules();
    for (const Switch which : switch_names.values()) {
      if (random_.between(0, 2) == 0) {
        spec.switches[which] = switch_value(values, which);
      }
    }
    return spec;
  }

  Mark mark() {
    const MarkType type = random_.pick(mark_type_names.values());
    return {type, hole(), type == MarkType::Arrow ? hole() : Hole(),
            type == MarkType::Label ? text() : Text()};
  }

  Goal goal() {
    Goal made{.type = random_.pick(goal_type_names.values())};
    made.moves = random_.coin() ? std::optional(random_.between(1, 3)) : std::nullopt;
    if (made.type == GoalType::Rule) {
      made.rule = random_.pick(rule_names.values());
      made.times = random_.between(1, 2);
    } else if (made.type == GoalType::Move) {
      made.pits = {pit(), pit()};
    } else if (made.type == GoalType::Best) {
      made.margin = random_.coin();
    } else if (made.type != GoalType::Win && random_.coin()) {
      made.stones = random_.between(0, 9);
    }
    return made;
  }

  StepBody body() {
    const auto pits = [this] {
      return several([this] { return pit(); });
    };
    const auto texts = [this] {
      return several([this] { return text(); });
    };
    const std::vector<StepBody> bodies{
        ExplainStep{},
        DemoStep{pits(), texts()},
        SowStep{pit()},
        PredictStep{pit(), random_.pick(ask_names.values())},
        SelectStep{random_.pick(find_names.values())},
        SelectStep{std::nullopt, several([this] { return hole(); })},
        QuizStep{several([this] {
          return Choice{text(), random_.coin(), text()};
        })},
        TaskStep{GoalSpec{goal()},
                 texts(),
                 text(),
                 {{{pit(), text()}}, text()},
                 {{pits(), pit()}},
                 {"pairing"},
                 3},
        CompareStep{several([this] { return rules(); }), pits()},
        PlayStep{random_.pick(opponent_names.values())},
    };
    return random_.pick(bodies);
  }

  Step step() {
    Step made{.id = "s" + std::to_string(random_.between(0, 99)),
              .title = text(),
              .text = text(),
              .notes = text()};
    if (random_.coin()) {
      made.rules = rules();
    }
    if (random_.coin()) {
      made.position = to_string(random_.position(random_.rules(), 5));
    }
    made.marks = several([this] { return mark(); });
    made.body = body();
    return made;
  }

  Random random_;
};

}  // namespace

TEST_CASE("rules that the released player lacks make a pack version 2, wherever they stand") {
  const auto version_with = [](const std::string& step_keys, const std::string& lesson_keys = "") {
    const Pack pack = load_pack(pack_with_steps(R"({"id": "s", )" + step_keys + "}", lesson_keys));
    return nlohmann::json::parse(save_pack(pack)).at("version").get<int>();
  };
  CHECK(version_with(R"("type": "explain", "text": "oware", "rules": {"castles": 2})") == 1);
  CHECK(version_with(R"("type": "explain", "rules": {"base": "kalah", "skip_origin": true})") == 2);
  CHECK(version_with(R"("type": "explain", "rules": {"base": "oware", "stones": 3})") == 2);
  CHECK(version_with(R"("type": "compare", "variants": ["kale", "togyzqumalaq"])") == 2);
  CHECK(version_with(R"("type": "explain")", R"("rules": "oware",)") == 2);
}

TEST_CASE("any pack survives a save and a load, and can be checked") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Pack pack = RandomPack(seed).pack();
    const std::string saved = save_pack(pack);
    INFO(saved);
    REQUIRE(load_pack(saved) == pack);
    for (const Problem& problem : check(pack, {2000})) {
      REQUIRE(is_translated(problem.message));
    }
  }
}

TEST_CASE("whatever replaces any value of a pack, saving loses nothing and checking copes") {
  using nlohmann::json;
  const json example = json::parse(read_file(source_file("tests/data/example-pack.json")));
  const std::vector<json> strangers{
      nullptr, -1, 2.5, "?", json::array({json::object({{"a", 7}})}), json::object({{"new", 7}})};
  const json leaves = example.flatten();
  Random random(5);
  for (const auto& leaf : leaves.items()) {
    json::json_pointer place(leaf.key());
    if (random.coin() && !place.parent_pointer().empty()) {
      place = place.parent_pointer();
    }
    json changed = example;
    changed[place] = random.pick(strangers);
    INFO(place.to_string(), " = ", changed[place].dump());
    const PackFile file = parse_pack(changed.dump());
    if (!file.pack) {
      CHECK_FALSE(file.refusals.empty());
      continue;
    }
    REQUIRE_NOTHROW(check(*file.pack, {2000}));
    const json saved = json::parse(save_pack(*file.pack)).flatten();
    const json wanted = changed.flatten();
    for (const auto& value : wanted.items()) {
      CHECK_MESSAGE(saved.value(value.key(), json("lost")) == value.value(), value.key());
    }
  }
}

TEST_CASE("the public surface loads, lists, saves and checks a pack") {
  const std::string text = read_file(source_file("tests/data/example-pack.json"));
  const LoadedPack pack(text);
  CHECK(pack.id() == "example");
  CHECK(pack.title(Language::Turkish) == "Örnek paket");
  CHECK(pack.lesson_ids() == std::vector<std::string>{"repeat-turn", "puzzles"});
  CHECK(pack.step_ids("puzzles") == std::vector<std::string>{"win-in-2"});
  CHECK(nlohmann::json::parse(pack.to_json()) == nlohmann::json::parse(text));
  CHECK(check_pack(text, Language::English).empty());
  CHECK(check_pack("{}", Language::Turkish).front().path == "/format");
}

}  // namespace mangala::test
