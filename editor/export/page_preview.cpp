#include "editor/export/page_preview.hpp"

#include <algorithm>

namespace mangala::exports {
namespace {

PagePreview::Shown picture_page(Draft draft, PagePreview::Leaf leaf) {
  leaf.is_of_key = draft.worksheets->key && (leaf.is_of_key || !draft.worksheets->sheets);
  const Booklet& booklet = draft.booklet(leaf.is_of_key);
  leaf.page = std::min(leaf.page, booklet.pages.size() - 1);
  Image picture = Image::of_file(png_of(booklet, leaf.page, static_cast<float>(leaf.height)));
  return {std::move(draft), leaf, std::move(picture)};
}

}  // namespace

bool PagePreview::update(JobRunner& jobs, const PaperOrder& order,
                         const std::function<Watcher()>& new_watcher) {
  if (!asked_ || asked_->first != order || asked_->second != wanted) {
    asked_ = {order, wanted};
    failure_ = {};
    errors_.clear();
    job_ = {jobs, [pack = pack_, order, leaf = wanted, earlier = draft(),
                   watch = new_watcher()](const std::atomic<bool>& cancel) {
              return picture_page(make_draft(*pack, order, earlier, {{.cancel = &cancel}, watch}),
                                  leaf);
            }};
  }
  const bool was_running = running();
  try {
    if (std::optional<Shown> made = job_.take()) {
      wanted = asked_->second = made->leaf;
      shown_ = std::move(made);
    }
  } catch (const Refused& refusal) {
    errors_ = refusal.errors;
    failure_ = msg("export.preview.refused");
  } catch (const Error& error) {
    failure_ = message_of(error);
  }
  return was_running;
}

void PagePreview::pause() {
  if (running()) {
    job_.cancel();
    asked_.reset();
  }
}

std::optional<Draft> PagePreview::draft() const {
  return shown_ ? std::optional(shown_->draft) : std::nullopt;
}

}  // namespace mangala::exports
