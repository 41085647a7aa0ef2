#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "editor/core/exporter.hpp"
#include "editor/core/list_draft.hpp"
#include "editor/ui/context.hpp"

// What the export dialog shares with its menu and its form for worksheets.
namespace mangala::editor {

/// A row of buttons, of which the chosen one is lit.
template <typename Value>
void choose_export_option(Ui& ui, const std::string& name, Value& value,
                          std::initializer_list<std::pair<const char*, Value>> options) {
  ui.caption(phrase("export." + name));
  for (const auto& [label, each] : options) {
    if (each != options.begin()->second) {
      ui.beside();
    }
    if (ui.button("export." + name + "." + label, {.lit = each == value})) {
      value = each;
    }
  }
}

/// For the pack and the class in view. Worksheets start with the choices that they were left with
/// in this pack.
void open_export(Context& context, ExportKind kind);

/// A click on one of the open pack's closes the dialog and selects its place. With no height, they
/// take all the room.
void draw_export_errors(Context& context, const Shared<Pack>& pack,
                        const std::vector<Finding>& errors, float height = 0);

/// Another pack gets another exporter, with the same choices.
void choose_exported_pack(Context& context, const Exporter& exporter);
void choose_export_language(Ui& ui, Language& chosen);
void choose_exported_lessons(Ui& ui, const Pack& pack, std::set<std::size_t>& chosen);

/// Gives each pupil on the list a copy of the worksheets.
ListRequest paper_list_request(const std::shared_ptr<Exporter>& exporter,
                               const std::filesystem::path& file = {}, std::string pasted = {});

/// The choices, beside the page that they give.
void draw_worksheet_form(Context& context, const std::shared_ptr<Exporter>& exporter);

}  // namespace mangala::editor
