// Shows Windows's own file dialog for the options of zenity's that the editor uses. Prints the
// choice and exits with 0, or exits with 1 if it was cancelled and 2 if it could not be shown.

#include <shobjidl.h>
#include <windows.h>
#include <wrl/client.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "platform/console.hpp"
#include "platform/convert_windows.hpp"

namespace mangala {
namespace {

using Microsoft::WRL::ComPtr;
using Arguments = std::vector<std::string>;

bool has_flag(const Arguments& arguments, std::string_view flag) {
  return std::find(arguments.begin(), arguments.end(), flag) != arguments.end();
}

std::wstring value_of(const Arguments& arguments, std::string_view start) {
  for (const std::string& argument : arguments) {
    if (argument.starts_with(start)) {
      return to_utf16(argument.substr(start.size()));
    }
  }
  return {};
}

void start_at(IFileDialog& dialog, std::filesystem::path file) {
  file.make_preferred();
  ComPtr<IShellItem> folder;
  if (SUCCEEDED(SHCreateItemFromParsingName(file.parent_path().c_str(), nullptr, IID_IShellItem,
                                            &folder))) {
    dialog.SetFolder(folder.Get());
  }
  dialog.SetFileName(file.filename().c_str());
}

/// The filter is written as `Name | *.a *.b`.
void set_filter(IFileDialog& dialog, const std::wstring& filter) {
  const std::wstring_view bar = L" | ";
  const std::size_t split = filter.rfind(bar);
  if (split == std::wstring::npos) {
    return;
  }
  const std::wstring name = filter.substr(0, split);
  std::wstring patterns = filter.substr(split + bar.size());
  std::replace(patterns.begin(), patterns.end(), L' ', L';');
  const COMDLG_FILTERSPEC type{name.c_str(), patterns.c_str()};
  dialog.SetFileTypes(1, &type);
}

int choose_file(const Arguments& arguments) {
  const CLSID& kind = has_flag(arguments, "--save") ? CLSID_FileSaveDialog : CLSID_FileOpenDialog;
  ComPtr<IFileDialog> dialog;
  if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED)) ||
      FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_IFileDialog, &dialog))) {
    return 2;
  }
  // The editor itself asks before it replaces a file, so there is no FOS_OVERWRITEPROMPT.
  DWORD options = FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST;
  if (has_flag(arguments, "--directory")) {
    options |= FOS_PICKFOLDERS;
  }
  dialog->SetOptions(options);
  dialog->SetTitle(value_of(arguments, "--title=").c_str());
  set_filter(*dialog.Get(), value_of(arguments, "--file-filter="));
  start_at(*dialog.Get(), value_of(arguments, "--filename="));

  const HRESULT answer = dialog->Show(nullptr);
  ComPtr<IShellItem> choice;
  wchar_t* name = nullptr;
  if (FAILED(answer) || FAILED(dialog->GetResult(&choice)) ||
      FAILED(choice->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
    return answer == HRESULT_FROM_WIN32(ERROR_CANCELLED) ? 1 : 2;
  }
  std::cout << to_utf8(name);
  CoTaskMemFree(name);
  return 0;
}

}  // namespace
}  // namespace mangala

int main(int count, char** arguments) {
  return mangala::choose_file(mangala::start_program(count, arguments));
}
