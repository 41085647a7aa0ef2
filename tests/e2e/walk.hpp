#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "i18n/language.hpp"
#include "tests/e2e/desktop.hpp"
#include "tests/e2e/phone.hpp"

namespace mangala::test {

/// Where and how the walk through a term is run, as the environment says:
///   MANGALA_PREFIX       installed programs, such as /usr; else the build is installed afresh
///   MANGALA_LANGUAGE     tr or en; else tr
///   MANGALA_SCREENSHOTS  a folder for a picture of each stage; else none is taken
class Walk {
 public:
  Walk() {
    if (prefix_.empty()) {
      prefix_ = desktop.file("usr");
      desktop.run({"cmake", "--install", program_folder().parent_path().string(), "--prefix",
                   prefix_.string(), "--component", "programs"});
    }
  }

  [[nodiscard]] std::filesystem::path installed(const std::string& file) const {
    return prefix_ / file;
  }
  [[nodiscard]] std::string say(const Message& message) const { return message.in(language); }

  void photograph(const std::string& name) {
    if (!pictures_.empty()) {
      desktop.run({"import", "-silent", "-window", "root", next_picture(name).string()});
    }
  }

  void photograph(const std::string& name, Phone& phone) {
    if (!pictures_.empty()) {
      phone.browser.photograph(next_picture("phone-" + name));
    }
  }

  const Desktop desktop;
  const std::string code = setting("MANGALA_LANGUAGE", "tr");
  const Language language = parse_language(code).value();

 private:
  static std::string setting(const char* name, const char* otherwise = "") {
    const char* const value = std::getenv(name);
    return value == nullptr ? otherwise : value;
  }

  std::filesystem::path next_picture(const std::string& name) {
    create_folder(pictures_);
    ++taken_;
    const std::string number = (taken_ < 10 ? "0" : "") + std::to_string(taken_);
    return pictures_ / (code + "-" + number + "-" + name + ".png");
  }

  std::filesystem::path prefix_ = setting("MANGALA_PREFIX");
  std::filesystem::path pictures_ = setting("MANGALA_SCREENSHOTS");
  int taken_ = 0;
};

}  // namespace mangala::test
