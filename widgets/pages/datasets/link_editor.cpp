#include "pages/datasets/link_editor.h"

#include <QComboBox>

#include "report/datasets/dataset_tables.h"

namespace limno {

LinkEditor::LinkEditor() {
  table_->setSelectionMode(TableView::SingleSelection);
  table_->setEmptyText(tr("No column was found to refer to another. Add a link below."));
  QPushButton* link =
      makeButton(tr("Link"), "addLink", [this] { correct(chosenKey(from_), chosenKey(to_)); });
  QPushButton* unlink = makeButton(tr("Unlink"), "removeLink", [this] { correct(chosenKey(from_), {}); });
  setLayout(
      column({Grow{table_}, row({labelFor(from_), Grow{from_}, labelFor(to_), Grow{to_}, link, unlink})}));
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (!index.isValid()) return;
            chooseKey(from_, links_.at(index.row()).from);
            chooseKey(to_, links_.at(index.row()).to);
          });
}

void LinkEditor::setFound(const Imported& preview) {
  links_ = preview.links;
  refillCombo(from_, itemsOf(preview.columns));
  refillCombo(to_, itemsOf(preview.columns));
  table_->setTable(linksTable(links_, false));
}

std::vector<std::string> LinkEditor::corrections() const {
  std::vector<std::string> list;
  list.reserve(corrections_.size());
  for (const auto& [from, to] : corrections_) list.push_back(fmt::format("{}={}", from, to));
  return list;
}

void LinkEditor::forgetCorrections() {
  corrections_.clear();
}

void LinkEditor::correct(const std::string& from, const std::string& to) {
  corrections_[from] = to;
  Q_EMIT corrected();
}

}  // namespace limno
