#include "models/table_view.h"

#include <QHeaderView>

#include "support/text.h"

namespace limno {
namespace {

class TableModel : public GridModel {
 public:
  TableModel() = default;

  void setTable(Table table) {
    beginResetModel();
    table_ = std::move(table);
    std::vector<Column> columns;
    columns.reserve(table_.columns.size());
    for (const auto& [title, numeric] : table_.columns) columns.push_back({toQt(title), numeric});
    setColumns(std::move(columns));
    endResetModel();
  }

 protected:
  size_t rows() const override { return table_.rows.size(); }

  QString text(size_t row, int column) const override {
    const std::vector<std::string>& cells = table_.rows[row];
    return column < std::ssize(cells) ? toQt(cells[column]) : QString();
  }

  bool isAlarming(size_t row, int column) const override { return table_.alarms.contains({row, column}); }

 private:
  Table table_;
};

}  // namespace

TableView::TableView(const QString& purpose, const char* name) : GridView(new TableModel, purpose, name) {}

void TableView::setTable(Table table) {
  horizontalHeader()->setVisible(table.hasHeader());
  static_cast<TableModel*>(model())->setTable(std::move(table));
}

}  // namespace limno
