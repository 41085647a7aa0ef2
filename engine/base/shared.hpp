#pragma once

#include <memory>
#include <utility>

namespace mangala {

/// An immutable value that copies share. A copy of a large pack is therefore cheap, and safe to
/// hand to another thread or to keep for undo.
template <typename Value>
class Shared {
 public:
  Shared() : Shared(Value{}) {}
  Shared(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }

  /// True if neither has been replaced since one was copied from the other.
  [[nodiscard]] bool is(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return is(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<const Value> value_;
};

}  // namespace mangala
