#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "pack/check.hpp"
#include "pack/pack_json.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"

namespace mangala::test {
namespace {

class PackSchema {
 public:
  PackSchema() {
    const nlohmann::json json =
        nlohmann::json::parse(read_file(source_file("assets/pack.schema.json")));
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(json), schema_);
  }

  bool accepts(const std::string& pack) {
    const nlohmann::json json = nlohmann::json::parse(pack);
    return validator_.validate(schema_, valijson::adapters::NlohmannJsonAdapter(json), nullptr);
  }

 private:
  valijson::Schema schema_;
  valijson::Validator validator_;
};

}  // namespace

TEST_CASE("the schema is the one that the code describes") {
  const std::string described = tidy_json(pack_schema());
  if (read_file(source_file("assets/pack.schema.json")) != described) {
    write_file_atomically("pack.schema.json", described);
    FAIL("Copy ", std::filesystem::absolute("pack.schema.json"), " to assets/.");
  }
}

TEST_CASE("the schema accepts the example and every shipped pack") {
  PackSchema schema;
  CHECK(schema.accepts(read_file(source_file("tests/data/example-pack.json"))));
  for (const std::filesystem::path& file : shipped_packs()) {
    CHECK_MESSAGE(schema.accepts(read_file(file)), file.filename().string());
  }
}

TEST_CASE("the schema and the reader refuse the same misshapen steps") {
  PackSchema schema;
  for (const char* const keys : {
           R"("type": "sow")",
           R"("type": "sow", "move": 10)",
           R"("type": "predict", "move": 1, "ask": "why")",
           R"("type": "explain", "text": ["a"])",
           R"("type": "explain", "rules": "bao")",
           R"("type": "explain", "rules": {"base": "kale", "pits": 10})",
           R"("type": "explain", "marks": [{"type": "arrow", "from": "S1"}])",
           R"("type": "select", "find": "repeat-turn", "holes": ["S1"])",
           R"("type": "quiz", "choices": [{"text": "a", "correct": true}])",
           R"("type": "task", "goal": {"type": "win", "moves": 61})",
           R"("type": "task", "goal": {"type": "capture"})",
           R"("type": "task", "goal": {"type": "move", "pits": [1]}, "feedback": {"first": "a"})",
           R"("type": "play", "opponent": "genius")",
       }) {
    const std::string pack = pack_with_steps(std::string(R"({"id": "s", )") + keys + "}");
    INFO(keys);
    CHECK_FALSE(schema.accepts(pack));
    CHECK(has_errors(check_file(pack, {})));
  }
}

}  // namespace mangala::test
