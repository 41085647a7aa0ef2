#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "i18n/message.hpp"
#include "platform/process.hpp"

namespace mangala::exports {

/// Hands PDFs to the desktop's viewer, which knows the printers. A file may hold a test's key, so
/// only this user can read it, and it lasts only as long as this object.
class Printer {
 public:
  explicit Printer(std::filesystem::path folder) : folder_(std::move(folder)) {}
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;
  ~Printer();

  /// `name` is a file's name, with no folder.
  void open(const std::string& name, std::string_view pdf);
  /// Returns whether an opener has just failed.
  bool poll();
  /// Why the last PDF did not open; empty if, as far as is known, it did.
  [[nodiscard]] const Message& failure() const { return failure_; }

 private:
  void fail(const Message& cause);

  std::filesystem::path folder_;
  int opened_ = 0;
  /// An opener may last as long as its viewer.
  std::vector<std::unique_ptr<Process>> openers_;
  Message failure_;
};

}  // namespace mangala::exports
