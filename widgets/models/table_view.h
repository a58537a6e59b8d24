#pragma once

#include "models/grid_view.h"
#include "report/table.h"

namespace limno {

// Shows one of the core's tables.
class TableView : public GridView {
 public:
  TableView(const QString& purpose, const char* name);

  void setTable(Table table);
};

}  // namespace limno
