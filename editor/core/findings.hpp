#pragma once

#include <functional>
#include <vector>

#include "editor/core/analysis.hpp"

// Problems as a teacher is told of them: by lesson and step, and without the file's own terms.

namespace mangala::editor {

Message type_name(const StepType& type);
/// The step's title, or else the start of its text, or else its goal. May be empty.
std::string step_summary(const Step& step, Language language);
/// "Pairing › 4. Make a pair".
Message place_name(const Pack& pack, Place place, Language language);

Message in_plain_words(const Pack& pack, const Finding& finding);

struct Fix {
  Message label;
  std::function<void(Document&)> apply;
};

/// The obvious cures, of which any one will do. They are good only until the pack changes.
std::vector<Fix> fixes_for(const Pack& pack, const Finding& finding);

}  // namespace mangala::editor
