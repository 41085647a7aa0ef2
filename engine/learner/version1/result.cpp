#include "learner/version1/result.hpp"

#include <algorithm>
#include <array>

#include "pack/fields.hpp"

namespace mangala::version1 {
namespace {

constexpr std::size_t most_visits = 50;
constexpr std::size_t most_actions_in_visit = 1000;
constexpr std::size_t short_digits = 4;

// An action is one byte: six bits say what it is, and two say what it ends.
constexpr unsigned first_button = 20;
constexpr unsigned first_option = 32;
constexpr unsigned ends_visit = 0x40;
constexpr unsigned ends_step = 0x80;
constexpr std::array coded_buttons{Command::Kind::Go, Command::Kind::Hint, Command::Kind::Undo,
                                   Command::Kind::Retry, Command::Kind::Reveal};

Command coded_action(unsigned code, CodeReader& reader) {
  if (code >= first_option) {
    return Command::choose(code - first_option);
  }
  if (code >= first_button) {
    reader.require(code - first_button < coded_buttons.size());
    return reader.damaged() ? Command() : Command{coded_buttons.at(code - first_button)};
  }
  return Command::tap(coded_hole(code));
}

}  // namespace

StepWork read_step_work(const Value& value) {
  const auto visits = [](const Value& list) {
    return list.list(most_visits,
                     [](const Value& visit) { return read_visit(visit, most_actions_in_visit); });
  };
  Fields fields(value);
  StepWork work{.place = fields.required("step", &Value::string).value_or(""),
                .fingerprint = fields.required("fingerprint", &Value::string).value_or(""),
                .visits = fields.required("visits", visits).value_or(std::vector<Visit>())};
  std::erase(work.visits, Visit());
  return work;
}

StepWork read_coded_work(CodeReader& reader) {
  StepWork work{.place = reader.digits(short_digits), .fingerprint = reader.digits(short_digits)};
  unsigned byte = ends_visit;
  while ((byte & ends_step) == 0 && !reader.damaged()) {
    if ((byte & ends_visit) != 0) {
      work.visits.emplace_back();
    }
    byte = static_cast<unsigned>(reader.number(1));
    work.visits.back().push_back(coded_action(byte % ends_visit, reader));
    reader.require(work.visits.size() <= most_visits);
    reader.require(work.visits.back().size() <= most_actions_in_visit);
  }
  return work;
}

std::string short_form(std::string_view hash) {
  return std::string(hash.substr(std::max(hash.size(), short_digits) - short_digits));
}

}  // namespace mangala::version1
