#pragma once

#include <map>
#include <set>

#include "i18n/message.hpp"
#include "learner/storage.hpp"

namespace mangala {

/// Keeps what cannot be saved, shows it to readers as if it were, and saves it once that works.
/// A file is removed only after all that was written to its folder before is safe.
class PatientStorage final : public Storage {
 public:
  explicit PatientStorage(Storage& real) : real_(real) {}

  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  /// Never throws: see `failure`.
  void write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;

  void try_again();
  /// Why something is not saved; empty if all is.
  [[nodiscard]] const Message& failure() const { return failure_; }

 private:
  [[nodiscard]] bool has_unsaved_beside(const std::string& name) const;

  Storage& real_;
  std::map<std::string, std::string> unsaved_;
  std::set<std::string> to_remove_;
  Message failure_;
};

}  // namespace mangala
