#include "editor/export/draft.hpp"

namespace mangala::exports {

const Booklet& Draft::booklet(bool key) const {
  return worksheets->key && (key || !worksheets->sheets) ? *worksheets->key : *worksheets->sheets;
}

Draft make_draft(const Pack& pack, const PaperOrder& order, const std::optional<Draft>& earlier,
                 const Control& control) {
  if (earlier && earlier->order == order) {
    return *earlier;
  }
  const bool has_same_words = earlier && earlier->order.lessons == order.lessons &&
                              earlier->order.versions == order.versions;
  const Shared<Manuscript> manuscript =
      has_same_words
          ? earlier->manuscript
          : write_manuscript(select_lessons(pack, order.lessons, control), order.versions, control);
  return {order, manuscript, lay_out_worksheets(*manuscript, order.options, control)};
}

}  // namespace mangala::exports
