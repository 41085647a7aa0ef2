#include "editor/core/document.hpp"

#include <algorithm>

#include "pack/file.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t longest_history = 5000;

}  // namespace

Place nearest_place(const Pack& pack, Place place) {
  if (place.level == Level::Pack || pack.lessons.empty()) {
    return {};
  }
  const std::size_t lesson = std::min(place.lesson, pack.lessons.size() - 1);
  const std::size_t steps = pack.lessons[lesson]->steps.size();
  if (place.level == Level::Lesson || steps == 0) {
    return Place::of(lesson);
  }
  return Place::of(lesson, std::min(place.step, steps - 1));
}

Selection toggled(Selection selection, Place place) {
  if (place.level != selection.current.level) {
    return place;
  }
  if (selection.places.insert(place).second) {
    selection.current = place;
  } else if (selection.places.size() > 1) {
    selection.places.erase(place);
    selection.current = *selection.places.rbegin();
  }
  return selection;
}

Selection selection_between(const Pack& pack, Place from, Place to) {
  Selection selection(to);
  const auto offer = [&](Place place) {
    if (from.level == to.level && std::min(from, to) <= place && place <= std::max(from, to)) {
      selection.places.insert(place);
    }
  };
  for (std::size_t lesson = 0; lesson < pack.lessons.size(); ++lesson) {
    offer(Place::of(lesson));
    for (std::size_t step = 0; step < pack.lessons[lesson]->steps.size(); ++step) {
      offer(Place::of(lesson, step));
    }
  }
  return selection;
}

Pack with_identity(Pack pack, const Identity& identity) {
  pack.id = identity.id;
  pack.edition = identity.edition;
  pack.kept.forget("id");
  pack.kept.forget("edition");
  return pack;
}

Document::Document(Pack pack) : history_{Revision{std::move(pack)}} {
  mark_saved();
  select(Place::of(0, 0));
}

const Lesson* Document::lesson() const {
  return place().level == Level::Pack ? nullptr : &*pack().lessons[place().lesson];
}

const Step* Document::step() const {
  return place().level == Level::Step ? &*lesson()->steps[place().step] : nullptr;
}

void Document::select(Selection selection) {
  const auto is_missing = [this](Place each) {
    return nearest_place(pack(), each) != each;
  };
  if (std::any_of(selection.places.begin(), selection.places.end(), is_missing)) {
    selection = nearest_place(pack(), selection.current);
  }
  if (selection.current != place()) {
    end_merging();
  }
  selection_ = std::move(selection);
}

void Document::apply(const Change& change, Pack pack, Selection selection) {
  if (pack == *snapshot()) {
    select(std::move(selection));
    return;
  }
  refusal_ = objection_to_pictures(pack);
  if (!refusal_.empty()) {
    return;
  }
  Revision revision{std::move(pack), change.label, selection_, selection};
  history_.resize(current_ + 1);
  if (!merge_key_.empty() && merge_key_ == change.merge_key) {
    revision.selected_before = history_.back().selected_before;
    history_.pop_back();
  }
  history_.push_back(std::move(revision));
  if (history_.size() > longest_history) {
    history_.pop_front();
  }
  current_ = history_.size() - 1;
  select(std::move(selection));
  merge_key_ = change.merge_key;
}

Message Document::undo_label() const {
  return current_ > 0 ? history_[current_].label : Message();
}

Message Document::redo_label() const {
  return current_ + 1 < history_.size() ? history_[current_ + 1].label : Message();
}

void Document::undo() {
  if (current_ > 0) {
    --current_;
    select(history_[current_ + 1].selected_before);
    end_merging();
  }
}

void Document::redo() {
  if (current_ + 1 < history_.size()) {
    ++current_;
    select(history_[current_].selected_after);
    end_merging();
  }
}

void Document::set_identity(const Identity& identity) {
  for (Revision& revision : history_) {
    revision.pack = with_identity(*revision.pack, identity);
  }
}

void Document::mark_saved() {
  saved_ = snapshot();
  end_merging();
}

}  // namespace mangala::editor
