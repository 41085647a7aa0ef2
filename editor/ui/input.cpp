#include "editor/ui/input.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace mangala::editor {
namespace {

/// The keys that text fields use. Escape is left out, since it would throw away the typing.
std::optional<ImGuiKey> editing_key(const KeyTap& tap) {
  static constexpr std::pair<Key, ImGuiKey> keys[] = {
      {Key::Tab, ImGuiKey_Tab},           {Key::Left, ImGuiKey_LeftArrow},
      {Key::Right, ImGuiKey_RightArrow},  {Key::Up, ImGuiKey_UpArrow},
      {Key::Down, ImGuiKey_DownArrow},    {Key::PageUp, ImGuiKey_PageUp},
      {Key::PageDown, ImGuiKey_PageDown}, {Key::Home, ImGuiKey_Home},
      {Key::End, ImGuiKey_End},           {Key::Insert, ImGuiKey_Insert},
      {Key::Delete, ImGuiKey_Delete},     {Key::Backspace, ImGuiKey_Backspace},
      {Key::Enter, ImGuiKey_Enter}};
  static constexpr std::pair<char, ImGuiKey> letters[] = {
      {'a', ImGuiKey_A}, {'c', ImGuiKey_C}, {'v', ImGuiKey_V}, {'x', ImGuiKey_X}};
  for (const auto& [key, known] : keys) {
    if (tap.key == key) {
      return known;
    }
  }
  for (const auto& [letter, known] : letters) {
    if (tap.character == letter) {
      return known;
    }
  }
  return std::nullopt;
}

/// ImGui would drop the line breaks, and so join the words and numbers on either side of them.
bool paste_on_one_line(ImGuiIO& io) {
  const ImGuiInputTextState* const field = ImGui::GetInputTextState(ImGui::GetActiveID());
  if (field == nullptr || field->ID == 0 || (field->Flags & ImGuiInputTextFlags_Multiline) != 0) {
    return false;
  }
  const char* const copied = ImGui::GetClipboardText();
  std::string line(trimmed(copied == nullptr ? "" : copied));
  std::replace_if(
      line.begin(), line.end(), [](char each) { return each == '\n' || each == '\t'; }, ' ');
  io.AddInputCharactersUTF8(line.c_str());
  return true;
}

void press(ImGuiIO& io, const KeyTap& tap, bool keep_tab) {
  if (tap == KeyTap::control('v') && paste_on_one_line(io)) {
    return;
  }
  io.KeyCtrl = tap.ctrl;
  io.KeyShift = tap.shift;
  const std::optional<ImGuiKey> key = editing_key(tap);
  if (key && !(keep_tab && tap.key == Key::Tab)) {
    io.KeysDown[*key] = true;
  }
}

}  // namespace

void InputQueue::push(const InputEvent& event) {
  // Windows reports AltGr as Ctrl and Alt. The character that it types follows by itself.
  const auto* const tap = std::get_if<KeyTap>(&event);
  if (tap == nullptr || tap->key != Key::Character || !tap->alt) {
    events_.push_back(event);
  }
}

Keystrokes InputQueue::feed(bool keep_tab) {
  ImGuiIO& io = ImGui::GetIO();
  for (int key = 0; key < ImGuiKey_COUNT; ++key) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = false;
  }
  io.KeyCtrl = false;
  io.KeyShift = false;
  Keystrokes keys;
  if (std::exchange(needs_rest_, false) || events_.empty()) {
    return keys;
  }
  // Moves, turns of the wheel and characters can share a frame with others of their kind.
  const std::size_t kind = events_.front().index();
  while (!needs_rest_ && !events_.empty() && events_.front().index() == kind) {
    const InputEvent event = events_.front();
    events_.pop_front();
    if (const auto* const point = std::get_if<view::Point>(&event)) {
      io.MousePos = {point->x, point->y};
    } else if (const auto* const wheel = std::get_if<Wheel>(&event)) {
      io.MouseWheel += wheel->notches;
    } else if (const auto* const character = std::get_if<char32_t>(&event)) {
      io.AddInputCharacter(*character);
      keys.typed += *character;
    } else if (const auto* const button = std::get_if<MouseButton>(&event)) {
      io.MouseDown[button->button] = button->down;
      io.KeyShift = button->shift;
      io.KeyCtrl = button->ctrl;
      needs_rest_ = !button->down;
      break;
    } else {
      keys.tap = std::get<KeyTap>(event);
      press(io, *keys.tap, keep_tab);
      needs_rest_ = true;
    }
  }
  return keys;
}

}  // namespace mangala::editor
