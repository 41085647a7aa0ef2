// Looks for a forced win in a Mangala position, and plays it out.

#include <iostream>
#include <mangala/error.hpp>
#include <mangala/notation.hpp>
#include <mangala/prove.hpp>

int main(int count, char** arguments) {
  const char* const line = count > 1 ? arguments[1] : "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S";
  try {
    const mangala::RuleSet rules = mangala::preset("mangala");
    mangala::Position position = mangala::parse_position(line, rules);
    const mangala::Proof proof = mangala::prove(rules, position, {.moves = 4});
    if (proof.reachable != mangala::Answer::Yes) {
      std::cout << "No win within 4 moves was found.\n";
      return 0;
    }
    std::cout << "A win in " << proof.shortest << ":\n";
    for (const mangala::Pit pit : proof.main_line) {
      position = mangala::play(rules, position, pit).after;
      std::cout << "pit " << pit.number << " gives " << mangala::to_string(position) << '\n';
    }
  } catch (const mangala::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
  return 0;
}
