#include "platform/voice.hpp"

#include "platform/files.hpp"
#include "tests/e2e/child.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("espeak-ng gets each text as plain words, and is cut short by the next") {
  const TemporaryFolder folder;
  const std::filesystem::path program = folder.path() / "espeak-ng";
  const std::filesystem::path log = folder.path() / "espeak-ng.log";
  write_file_atomically(log, "");
  write_file_atomically(program, R"(#!/bin/sh
case $1 in --voices) printf 'Pty Language\n 2  en-gb --/M\n 5  tr --/M\n'; exit;; esac
shift 4
printf '%s|' "$@" >>"$0.log"
case $4 in endless) exec sleep 600;; esac
)");
  permissions(program, std::filesystem::perms::owner_all);
  Voice voice(program.string());
  const auto finish = [&] {
    wait_until("the voice to rest", [&] {
      voice.poll();
      return !voice.is_busy();
    });
  };
  finish();
  CHECK(voice.knows("en"));
  CHECK_FALSE(voice.knows("de"));

  voice.say({{"en", "endless"}, {"en", "never"}});
  wait_until("speech", [&] { return contains(read_file(log), "endless"); });
  CHECK(voice.is_speaking());
  voice.say({{"tr", "--help $HOME"}, {"de", "nie"}, {"en", "[[a]]\x01Z"}});
  finish();
  CHECK(read_file(log) == "-v|en|--|endless|-v|tr|--|--help $HOME|-v|en|--|  a   Z|");
  CHECK_FALSE(voice.is_speaking());
}

TEST_CASE("without espeak-ng there is no voice") {
  const TemporaryFolder folder;
  Voice voice((folder.path() / "missing").string());
  voice.say({{"en", "Hello"}});
  CHECK_FALSE(voice.knows("en"));
  CHECK_FALSE(voice.is_busy());
  CHECK_FALSE(voice.is_speaking());
}

}  // namespace mangala::test
