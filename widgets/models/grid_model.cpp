#include "models/grid_model.h"

#include "support/text.h"
#include "support/theme.h"

namespace limno {
namespace {

QVariant alignmentOf(const GridModel::Column& column) {
  return ((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

}  // namespace

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::DisplayRole) return columns_[section].title;
  return role == Qt::TextAlignmentRole ? alignmentOf(columns_[section]) : QVariant();
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
  constexpr qsizetype kLikelyCutOff = 24;
  if (!index.isValid()) return {};
  const auto row = static_cast<size_t>(index.row());
  switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
      return text(row, index.column());
    case Qt::ToolTipRole: {
      const QString whole = text(row, index.column());
      return whole.size() > kLikelyCutOff ? u"<p>%1</p>"_s.arg(whole.toHtmlEscaped()) : QVariant();
    }
    case Qt::TextAlignmentRole:
      return alignmentOf(columns_[index.column()]);
    case Qt::ForegroundRole:
      return isAlarming(row, index.column()) ? currentTheme().danger : QVariant();
    case Qt::DecorationRole:
      return isAlarming(row, index.column()) ? iconNamed(u"warning"_s) : QVariant();
    default:
      return {};
  }
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                   index.isValid() && columns_[index.column()].editable);
}

}  // namespace limno
