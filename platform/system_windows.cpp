#include <shlobj.h>
#include <windows.h>

#include <array>
#include <string>

#include "i18n/language.hpp"
#include "i18n/message.hpp"
#include "platform/system.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Empty if this user has no such folder.
fs::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  const fs::path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &name)) ? name : L"";
  CoTaskMemFree(name);
  return folder;
}

}  // namespace

Language system_language() {
  std::array<char, 16> code{};
  GetLocaleInfoA(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), LOCALE_SISO639LANGNAME,
                 code.data(), static_cast<int>(code.size()));
  return language_of_locale(code.data());
}

fs::path program_folder() {
  constexpr DWORD longest_path = 32768;
  std::wstring program(longest_path, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
  return fs::path(program).parent_path();
}

fs::path shipped_data_folder() {
  // The portable zip has no bin folder, so that the programs are the first thing one sees.
  std::error_code unknown;
  const fs::path beside = program_folder() / "share" / "mangala";
  return fs::is_directory(beside, unknown) ? beside
                                           : program_folder().parent_path() / "share" / "mangala";
}

fs::path user_data_folder() {
  const fs::path base = known_folder(FOLDERID_RoamingAppData);
  if (base.empty()) {
    throw Error(msg("file.no-home"));
  }
  return base / "mangala-tutor";
}

fs::path home_folder() {
  const fs::path documents = known_folder(FOLDERID_Documents);
  return documents.empty() ? program_folder() : documents;
}

fs::path desktop_folder() {
  return known_folder(FOLDERID_Desktop);
}

fs::path removable_drives_folder() {
  // The slots of an empty card reader are removable drives too.
  const UINT usual_mode = SetErrorMode(SEM_FAILCRITICALERRORS);
  fs::path found = program_folder().root_path();
  for (wchar_t letter = L'C'; letter <= L'Z'; ++letter) {
    const std::wstring root{letter, L':', L'\\'};
    if (GetDriveTypeW(root.c_str()) == DRIVE_REMOVABLE &&
        GetFileAttributesW(root.c_str()) != INVALID_FILE_ATTRIBUTES) {
      found = root;
    }
  }
  SetErrorMode(usual_mode);
  return found;
}

}  // namespace mangala
