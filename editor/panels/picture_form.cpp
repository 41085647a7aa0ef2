#include <algorithm>

#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"

namespace mangala::editor {
namespace {

void choose_picture(Context& context) {
  context.request([&view = context.view](Workspace& workspace) {
    workspace.ask_for_file({.title = phrase("picture.choose"),
                            .filter = phrase("picture.filter"),
                            .extensions = {".png", ".jpg", ".jpeg"},
                            .then = [&](const std::filesystem::path& file) {
                              add_picture(workspace, view, file);
                            }});
  });
}

void draw_thumbnail(Ui& ui, const Illustration& picture) {
  const view::Rect size = view::fitted_box(picture.image, {0, 0, room_left(), ui.px(130)});
  ImGui::Dummy({size.width, size.height});
  ui.canvas().image(last_item_box(), picture.image);
  ui.record("step.picture", "label", ui.say(described(picture)), last_item_box());
}

}  // namespace

void add_picture(Workspace& workspace, View& view, const std::filesystem::path& file) {
  const Document* const document = workspace.document();
  if (document == nullptr || document->step() == nullptr) {
    workspace.set_notice(phrase("picture.no-step"));
  } else {
    workspace.set_notice({});
    view.picture->start(workspace.step_jobs(), *document, file);
  }
}

bool take_finished_picture(Workspace& workspace, View& view, Ui& ui) {
  try {
    Document* const document = workspace.document();
    if (document == nullptr || !view.picture->deliver(*document)) {
      return false;
    }
    if (document->step()->picture && !ImGui::IsAnyItemActive()) {
      ui.focus_own_language("step.picture.description");
    }
  } catch (const Error& error) {
    workspace.set_notice(message_of(error));
  }
  return true;
}

void draw_picture_form(Form& form, Step& step) {
  Context& context = form.context();
  Ui& ui = form.ui();
  if (context.view.picture->is_awaited(context.document())) {
    ui.signed_paragraph("picture.busy", Sign::Waiting, phrase("picture.busy"));
    if (ui.button("picture.cancel")) {
      context.view.picture->cancel();
    }
    return;
  }
  if ((step.picture || step.kept.has("picture")) && form.removable("picture")) {
    step.picture.reset();
  }
  if (step.picture && !step.picture->image.empty()) {
    draw_thumbnail(ui, *step.picture);
  }
  if (ui.button("step.picture.add", phrase(step.picture ? "picture.replace" : "picture.add"),
                {.small = true})) {
    choose_picture(context);
  }
  if (step.picture) {
    form.text({"picture", "picture.description", phrase("picture.description")},
              step.picture->description,
              {.least_lines = 1, .placeholder = phrase("picture.description.example")});
  }
}

}  // namespace mangala::editor
