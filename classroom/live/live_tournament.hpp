#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "classroom/live/director.hpp"
#include "classroom/live/live_class.hpp"

namespace mangala::live {

/// A Director with a thread of its own, so that a tournament's file holds up no move. It lets
/// pupils play only whom they are given, until the teacher says otherwise. The class must outlive
/// it.
class LiveTournament {
 public:
  LiveTournament(LiveClass& live_class, std::filesystem::path file,
                 const std::filesystem::path& book, Language language,
                 std::chrono::milliseconds pace = std::chrono::milliseconds(200));
  ~LiveTournament();

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] Direction direction() const;

 private:
  void work(LiveClass& live_class, std::chrono::milliseconds pace);

  std::filesystem::path file_;
  Director director_;
  mutable std::mutex mutex_;
  std::condition_variable has_stopped_;
  bool is_stopping_ = false;
  Direction direction_;
  std::thread thread_;
};

}  // namespace mangala::live
