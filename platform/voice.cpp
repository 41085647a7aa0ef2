#include "platform/voice.hpp"

#include <algorithm>
#include <csignal>
#include <sstream>

namespace mangala {
namespace {

/// The usual 175 is too fast for a child who follows the text.
constexpr const char* words_a_minute = "145";

/// After a heading, each line has a priority and then a language such as `en-gb`.
std::set<std::string> listed_languages(const std::string& listing) {
  std::set<std::string> languages;
  std::istringstream lines(listing);
  for (std::string line; std::getline(lines, line);) {
    int priority = 0;
    if (std::string tag; std::istringstream(line) >> priority >> tag) {
      languages.insert(tag.substr(0, tag.find('-')));
    }
  }
  return languages;
}

/// espeak-ng takes control characters as commands, and double square brackets as phonemes.
std::string without_commands(std::string words) {
  std::replace_if(
      words.begin(), words.end(),
      [](unsigned char letter) { return letter < ' ' || letter == '[' || letter == ']'; }, ' ');
  return words;
}

}  // namespace

Voice::Voice(std::string program) : program_(std::move(program)) {
  start(Errand::Listing, {"--voices"});
}

void Voice::start(Errand errand, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_);
  try {
    process_.emplace(std::move(arguments));
    errand_ = errand;
  } catch (const Error&) {
    queue_.clear();
  }
}

void Voice::say(const std::vector<Text::Version>& passages) {
  if (process_ && errand_ == Errand::Speaking) {
    process_->send_signal(SIGTERM);
    errand_ = Errand::None;
  }
  queue_.assign(passages.begin(), passages.end());
  std::erase_if(queue_, [this](const Text::Version& passage) { return !knows(passage.language); });
  poll();
}

void Voice::poll() {
  if (process_) {
    const bool has_ended = process_->exit_status().has_value();
    // Reading also keeps a long listing from filling the pipe.
    const std::string& output = process_->output();
    if (!has_ended) {
      return;
    }
    if (errand_ == Errand::Listing) {
      languages_ = listed_languages(output);
    }
    process_.reset();
    errand_ = Errand::None;
  }
  if (!queue_.empty()) {
    const Text::Version next = queue_.front();
    queue_.pop_front();
    start(Errand::Speaking, {"-b", "1", "-s", words_a_minute, "-v", next.language, "--",
                             without_commands(next.words)});
  }
}

}  // namespace mangala
