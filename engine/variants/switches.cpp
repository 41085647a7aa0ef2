#include "variants/switches.hpp"

#include <algorithm>

#include "base/mapped.hpp"
#include "i18n/catalog.hpp"

namespace mangala {
namespace {

/// The ending of the translation keys for a switch's value.
std::string value_key(const RuleSet& rules, Switch which) {
  const SwitchValues& values = row_of(which).values;
  const int value = values.get(rules);
  if (values.kind == SwitchKind::Choice) {
    return std::string(values.words[static_cast<std::size_t>(value)]);
  }
  if (value == 0) {
    return "off";
  }
  return values.kind == SwitchKind::Flag ? "on" : "number";
}

Message worded(const std::string& prefix, const RuleSet& rules, Switch which) {
  return msg(prefix + switch_names.of(which) + "." + value_key(rules, which))
      .with("count", switch_value(rules, which));
}

/// The switches on which Kale's sources are silent have such a remark.
Message reading_remark(const RuleSet& rules, Switch which) {
  const std::string key = "variants.reading." + switch_names.of(which);
  return rules == preset(Preset::Kale) && catalog(Language::English).contains(key) ? msg(key)
                                                                                   : Message();
}

/// The other switch whose value leaves this one nothing to decide.
std::optional<Switch> overruled_by(const RuleSet& rules, Switch which) {
  // Play cannot go round in circles while every lap puts a stone in a store.
  if (which == Switch::Occurrences && rules.sow_store) {
    return Switch::SowStore;
  }
  if (which == Switch::EndsWhen && rules.must_feed) {
    return Switch::MustFeed;
  }
  const std::optional<Switch> needed = row_of(which).needs;
  return needed && switch_value(rules, *needed) == 0 ? needed : std::nullopt;
}

/// What happens in the game, whatever an overruled switch is set to.
Message cell_of(RuleSet rules, Switch which) {
  if (overruled_by(rules, which) && which != Switch::RepeatTurn && which != Switch::EndsWhen) {
    return msg("variants.cell.idle");
  }
  rules.repeat_turn = has_rule(rules, Rule::RepeatTurn);
  rules.ends_when = outlasts_an_empty_row(rules) ? EndsWhen::NoMove : EndsWhen::EmptyRow;
  return worded("variants.cell.", rules, which);
}

bool read_alike(const Message& one, const Message& other) {
  return one.in(Language::English) == other.in(Language::English);
}

RuleRow compared_row(const std::vector<NamedRules>& variants, Switch which) {
  RuleRow row{.which = which};
  std::vector<Message> remarks;
  for (const NamedRules& variant : variants) {
    const RuleSet& rules = variant.rules;
    row.differs |= switch_value(rules, which) != switch_value(variants.front().rules, which);
    row.matters |= row.differs || is_part_of_game(rules, which);
    row.cells.push_back(cell_of(rules, which));
    remarks.push_back(reading_remark(rules, which));
  }
  const auto reads_as_first = [&row](const Message& cell) {
    return read_alike(cell, row.cells.front());
  };
  if (row.differs && std::all_of(row.cells.begin(), row.cells.end(), reads_as_first)) {
    remarks.push_back(why_idle(variants.front(), which));
  }
  row.remark = Message::joined(std::move(remarks));
  row.matters |= !row.remark.empty();
  return row;
}

}  // namespace

bool share_a_board(const std::vector<NamedRules>& variants) {
  return std::all_of(variants.begin(), variants.end(), [&](const NamedRules& variant) {
    return variant.rules.pits == variants.front().rules.pits;
  });
}

std::vector<Switch> differing_switches(const RuleSet& one, const RuleSet& other) {
  std::vector<Switch> differing;
  for (const Switch which : switch_names.values()) {
    if (switch_value(one, which) != switch_value(other, which)) {
      differing.push_back(which);
    }
  }
  return differing;
}

RuleSet adopting(RuleSet rules, const std::vector<Switch>& switches, const RuleSet& source) {
  for (const Switch which : switches) {
    set_switch(rules, which, switch_value(source, which));
  }
  return rules;
}

Message switch_title(Switch which) {
  return msg("variants.switch." + switch_names.of(which));
}

Message switch_clauses(const RuleSet& rules, const std::vector<Switch>& switches) {
  std::vector<Message> clauses;
  clauses.reserve(switches.size());
  for (const Switch which : switches) {
    clauses.push_back(worded("variants.clause.", rules, which));
  }
  return Message::listed(std::move(clauses), "list.and");
}

NamedRules changed_rules(const NamedRules& base, const RuleSet& changed) {
  return {msg("variants.changed")
              .with("rules", base.name)
              .with("clauses", switch_clauses(changed, differing_switches(base.rules, changed))),
          changed};
}

Message why_idle(const NamedRules& variant, Switch which) {
  const std::optional<Switch> other = overruled_by(variant.rules, which);
  if (!other) {
    return {};
  }
  return msg("variants.idle")
      .with("rules", variant.name)
      .with("clause", switch_clauses(variant.rules, {*other}));
}

bool is_part_of_game(const RuleSet& rules, Switch which) {
  // The later switches are exceptions to plain play, and the earlier ones are rules that are on.
  const bool is_set = which > last_switch_in_every_key
                          ? switch_value(rules, which) != switch_value(RuleSet(), which)
                          : value_key(rules, which) != "off";
  return is_set && !overruled_by(rules, which);
}

std::vector<RuleRow> rule_table(const std::vector<NamedRules>& variants) {
  std::vector<RuleRow> rows =
      mapped(switch_table, [&](const SwitchRow& row) { return compared_row(variants, row.which); });
  std::stable_partition(rows.begin(), rows.end(), [](const RuleRow& row) { return row.differs; });
  return rows;
}

std::vector<Message> cells_with_names(const std::vector<NamedRules>& variants, const RuleRow& row) {
  std::vector<Message> lines;
  for (auto cell = row.cells.begin(); cell != row.cells.end(); ++cell) {
    const auto is_alike = [&](const Message& other) {
      return read_alike(*cell, other);
    };
    if (cell->key() == "variants.cell.idle" || std::any_of(row.cells.begin(), cell, is_alike)) {
      continue;
    }
    std::vector<Message> names;
    for (std::size_t index = 0; index < variants.size(); ++index) {
      if (is_alike(row.cells[index])) {
        names.push_back(variants[index].name);
      }
    }
    lines.push_back(Message::joined({Message::listed(std::move(names), "list.and"), *cell}, ": "));
  }
  return lines;
}

Message describe_rules(const std::vector<NamedRules>& variants, std::size_t index) {
  constexpr std::size_t most_clauses = 7;
  constexpr std::size_t first_clauses = 4;
  const RuleSet& own = variants.at(index).rules;
  std::vector<Switch> switches;
  for (const RuleRow& row : rule_table(variants)) {
    if (row.differs && !overruled_by(own, row.which)) {
      switches.push_back(row.which);
    }
  }
  if (switches.empty()) {
    return {};
  }
  Message rest;
  if (switches.size() > most_clauses) {
    std::stable_partition(switches.begin(), switches.end(),
                          [&](Switch which) { return is_part_of_game(own, which); });
    switches.resize(first_clauses);
    rest = msg("variants.more-in-table");
  }
  return Message::joined(
      {msg("variants.in-this-game").with("clauses", switch_clauses(own, switches)), rest});
}

}  // namespace mangala
