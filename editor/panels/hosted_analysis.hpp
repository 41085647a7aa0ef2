#pragma once

#include "editor/panels/clipboard.hpp"
#include "editor/ui/context.hpp"
#include "platform/folder_storage.hpp"
#include "screens/preview.hpp"

namespace mangala::editor {

/// The player's analysis board, with the editor's clipboard and a folder for its lines.
struct HostedAnalysis : view::AnalysisPreview {
  HostedAnalysis(const Context& context, const Shared<Pack>& pack)
      : AnalysisPreview(
            context.workspace.step_jobs(), pack, context.ui.language,
            std::make_shared<FolderStorage>(
                [folder = context.workspace.services().folder] { return folder / "boards"; })) {
    use({clipboard, copy_to_clipboard});
  }
};

}  // namespace mangala::editor
