#include "models/grid_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

#include "text/delimited.h"

namespace limno {
namespace {

// QHeaderView asks whether each column is wholly selected, and that looks at every row.
class PlainHeader : public QHeaderView {
 public:
  explicit PlainHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) { setSectionsClickable(true); }
  void setSelectionModel(QItemSelectionModel* selection) override {
    QHeaderView::setSelectionModel(new QItemSelectionModel(selection->model(), this));
  }
};

}  // namespace

GridView::GridView(GridModel* model, const QString& purpose, const char* name) {
  model->setParent(this);
  setAccessibleName(purpose);
  setObjectName(name);
  setHorizontalHeader(new PlainHeader(this));
  setModel(model);
  setSelectionBehavior(SelectRows);
  setShowGrid(false);
  setAlternatingRowColors(true);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
  horizontalHeader()->setResizeContentsPrecision(60);
  connect(model, &QAbstractItemModel::dataChanged, this, &GridView::fitColumns);
  connect(model, &QAbstractItemModel::modelReset, this, &GridView::fitColumns);
}

void GridView::setWideColumn(int column) {
  wideColumn_ = column;
  fitColumns();
}

void GridView::fitHeightToRows() {
  ensurePolished();
  const auto fit = [this] {
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth() +
                   2 + bar);
  };
  fit();
  connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, fit);
}

std::vector<int> GridView::selectedRows() const {
  std::vector<int> rows;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) rows.push_back(row);
  }
  if (!std::ranges::is_sorted(rows)) std::ranges::sort(rows);
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

void GridView::fitColumns() {
  constexpr int kPadding = 4;

  constexpr int kNarrowestWide = 160;
  const int count = model()->columnCount();
  if (!isVisible() || count == 0) return;
  // Numbers in a wide column would stand far from the rest.
  const bool endsWithNumbers =
      (model()->headerData(count - 1, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
  const int wide = wideColumn_ >= 0 || endsWithNumbers ? wideColumn_ : count - 1;
  int spare = viewport()->width();
  int wideNeeds = 0;
  for (int column = 0; column < count; ++column) {
    const int needed =
        std::max(sizeHintForColumn(column),
                 horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sectionSizeHint(column)) +
        kPadding;
    if (column == wide) {
      wideNeeds = std::min(needed, kNarrowestWide);
    } else {
      setColumnWidth(column, std::min(needed, widestColumn_));
      spare -= columnWidth(column);
    }
  }
  if (wide >= 0) setColumnWidth(wide, std::max(spare, wideNeeds));
  constexpr int kMostWrappedRows = 100;
  for (int row = 0; wordWrap() && row < std::min(model()->rowCount(), kMostWrappedRows); ++row)
    setRowHeight(row, std::max(verticalHeader()->defaultSectionSize(), sizeHintForRow(row) + 2 * kPadding));
}

void GridView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

void GridView::showEvent(QShowEvent* event) {
  QTableView::showEvent(event);
  fitColumns();
}

void GridView::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (model()->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(palette().placeholderText().color());
  painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

void GridView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) return copySelection();
  QTableView::keyPressEvent(event);
}

// Copies tab-separated text, in which no cell is a formula.
void GridView::copySelection() const {
  constexpr size_t kMostRows = 10'000;
  std::vector<int> rows = selectedRows();
  rows.resize(std::min(rows.size(), kMostRows));
  std::string text;
  for (const int row : rows) {
    for (int column = 0; column < model()->columnCount(); ++column) {
      const QString cell = model()->index(row, column).data().toString();
      bool isNumber = false;
      cell.toDouble(&isNumber);
      // A negative number is no formula, and must stay a number.
      text +=
          (column > 0 ? "\t" : "") + (isNumber ? cell.trimmed().toStdString() : csvField(cell.toStdString()));
    }
    text += '\n';
  }
  QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

}  // namespace limno
