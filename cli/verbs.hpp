#pragma once

#include "cli/request.hpp"

namespace mangala::cli {

enum class Files : std::uint8_t { None, AtMostOne, One, Several };

/// The help for an option is `cli.help.VERB.OPTION` if there is such a text, else
/// `cli.help.OPTION`. A verb under another is `OUTER.INNER`, and falls back on the outer one.
struct Verb {
  std::string name;
  /// Null if it has verbs of its own.
  Exit (*run)(const Request&) = nullptr;
  std::vector<std::string> options;
  /// Options that take no value.
  std::vector<std::string> flags;
  Files files = Files::None;
  /// What the usage line calls the files. Their help is found as an option's is.
  std::string files_name = "pack";
  /// Each takes this one's options too.
  std::vector<Verb> verbs;
};

Verb play_verb();
Verb tournament_verb();
Verb compare_verb();
Verb perft_verb();
Verb prove_verb();
Verb solve_verb();
Verb analyse_verb();
Verb check_verb();
Verb judge_verb();
Verb export_verb();
Verb learn_verb();
Verb compose_verb();
Verb report_verb();
Verb class_verb();
Verb serve_verb();

}  // namespace mangala::cli
