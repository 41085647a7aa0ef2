#pragma once

#include <vector>

#include "classroom/lists/listed_class.hpp"
#include "classroom/lists/sheet_reading.hpp"

namespace mangala {

/// What a list says, and what became of each of its sheets, columns and rows.
struct ListReading {
  std::vector<SheetReading> sheets;
  /// In the order of the list. None if it names nobody.
  std::vector<ListedClass> classes;
};

/// `choices` go with the sheets, and may be fewer. Throws Error only for too many pupils.
ListReading read_list(const std::vector<ListSheet>& sheets, std::vector<SheetChoices> choices = {});

/// The pupils of some of its classes, as the list has them: it may name the strongest first.
std::vector<RowPupil> in_order_of_rows(const ListReading& reading, std::vector<ListedClass> left);

}  // namespace mangala
