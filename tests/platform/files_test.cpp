#include "platform/files.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>

#include "learner/library.hpp"
#include "learner/workbook.hpp"
#include "platform/file_calls.hpp"
#include "platform/folder_storage.hpp"
#include "platform/worker.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

namespace {

namespace fs = std::filesystem;

std::ptrdiff_t count_entries(const fs::path& folder) {
  return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

}  // namespace

TEST_CASE("a save replaces the file and leaves nothing else behind") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "4-B sınıfı \"ödev\".json";
  write_file_atomically(file, "old");
  write_file_atomically(file, "new");
  CHECK(read_file(file) == "new");
  CHECK(count_entries(folder.path()) == 1);
}

TEST_CASE("a save through a link changes the file that it points to") {
  const TemporaryFolder folder;
  write_file_atomically(folder.path() / "real", "old");
  fs::create_symlink("real", folder.path() / "link");
  write_file_atomically(folder.path() / "link", "new");
  CHECK(read_file(folder.path() / "real") == "new");
}

TEST_CASE("a save to a pipe goes through the pipe, and leaves it a pipe") {
  const TemporaryFolder folder;
  const fs::path pipe = folder.path() / "pipe";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  // Opened both ways, so that neither end waits for the other.
  std::fstream other_end(pipe, std::ios::in | std::ios::out);
  write_file_atomically(pipe, "rows\n");
  REQUIRE(fs::is_fifo(pipe));
  std::string received;
  std::getline(other_end, received);
  CHECK(received == "rows");
}

TEST_CASE("a save that runs out of room keeps the old file") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "pack.json";
  write_file_atomically(file, "old");

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string error = error_of([&] { write_file_atomically(file, std::string(5000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  CHECK(contains(error, "pack.json: the disk is full"));
  CHECK(read_file(file) == "old");
  CHECK(count_entries(folder.path()) == 1);
}

TEST_CASE("a kill in the middle of a save keeps the old file") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "pack.json";
  write_file_atomically(file, "old");

  const pid_t saver = fork();
  if (saver == 0) {
    // The system stops the write at this size, with a signal.
    const rlimit tight{100, 100};
    std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
    setrlimit(RLIMIT_FSIZE, &tight);
    write_file_atomically(file, std::string(5000, 'x'));
    _exit(0);
  }
  int status = 0;
  REQUIRE(waitpid(saver, &status, 0) == saver);

  CHECK(WTERMSIG(status) == SIGKILL);
  CHECK(read_file(file) == "old");
  CHECK(json_files_in(folder.path()) == std::vector{file});
  CHECK(count_entries(folder.path()) == 2);

  write_file_atomically(folder.path() / ".saving-notes", "mine");
  CHECK(count_entries(folder.path()) == 2);
  write_file_atomically(file, "new");
  CHECK(read_file(folder.path() / ".saving-notes") == "mine");
}

TEST_CASE("saves of several programs in one folder never clear one another away") {
  const TemporaryFolder folder;
  std::vector<pid_t> savers;
  for (const char* const name : {"a", "b", "c", "a"}) {
    savers.push_back(fork());
    if (savers.back() == 0) {
      const std::string error = error_of([&] {
        for (int round = 0; round < 100; ++round) {
          write_file_atomically(folder.path() / name, name);
        }
      });
      _exit(error.empty() ? 0 : 1);
    }
  }
  for (const pid_t saver : savers) {
    int status = 1;
    waitpid(saver, &status, 0);
    CHECK(status == 0);
  }
  CHECK(read_file(folder.path() / "b") == "b");
  CHECK(count_entries(folder.path()) == 3);
}

TEST_CASE("a live save stays even if it has the name that this one would take") {
  const TemporaryFolder folder;
  const fs::path live = folder.path() / (".saving-" + std::to_string(file_calls::thread_number()));
  const file_calls::File held(file_calls::create_new(live));
  write_file_atomically(folder.path() / "a", "new");
  CHECK(read_file(folder.path() / "a") == "new");
  CHECK(fs::exists(live));
}

TEST_CASE("reading a folder says so") {
  const TemporaryFolder folder;
  CHECK(contains(error_of([&] { read_file(folder.path()); }), "it is a folder"));
}

TEST_CASE("stored files that cannot be read are named with the true cause") {
  const TemporaryFolder folder;
  FolderStorage storage([&] { return folder.path(); });
  storage.write("learners/guest.1.log.json", "");
  storage.write("packs/added.json", "");
  for (const char* const inner : {"learners", "packs"}) {
    for (const fs::path& file : json_files_in(folder.path() / inner)) {
      fs::remove(file);
      fs::create_directory(file);
    }
  }
  CHECK(contains(english(Workbook(storage, {}, {}, 1).take_warnings().at(0)), "it is a folder"));
  CHECK(contains(english(Library(storage, {}).warnings().at(0)), "it is a folder"));
  CHECK_FALSE(storage.read("packs/missing.json"));
}

TEST_CASE("a stored file that cannot be removed is named, and a missing one is not") {
  const TemporaryFolder folder;
  FolderStorage storage([&] { return folder.path(); });
  storage.write("held.json/inner.json", "");
  CHECK(contains(error_of([&] { storage.remove("held.json"); }), "Cannot remove"));
  CHECK_NOTHROW(storage.remove("missing.json"));
}

TEST_CASE("dropping a job cancels it, and the worker goes on to the next") {
  std::promise<void> started;
  std::promise<void> second_done;
  Worker worker([] {});
  Job<int> endless(worker, [&](const std::atomic<bool>& cancelled) {
    started.set_value();
    while (!cancelled) {
      std::this_thread::yield();
    }
    return 1;
  });
  Job<int> second(worker, [](const std::atomic<bool>& /*cancelled*/) { return 2; });
  worker.submit([&] { second_done.set_value(); });
  started.get_future().wait();
  CHECK_FALSE(second.take());
  endless.cancel();
  second_done.get_future().wait();
  CHECK(second.take() == 2);
  CHECK_FALSE(endless.take());
}

}  // namespace mangala::test
