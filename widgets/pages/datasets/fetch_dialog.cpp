#include "pages/datasets/fetch_dialog.h"

#include <QFormLayout>
#include <QLineEdit>

#include "models/table_view.h"
#include "support/controls.h"
#include "support/fields.h"
#include "workspace/fetch/fetch.h"

namespace limno {

FetchDialog::FetchDialog(Session& session, const std::vector<PublicSource>& catalog, QWidget* parent)
    : FormDialog(parent, tr("Download public data")) {
  auto* sources = new TableView(tr("Sources"), "sources");
  sources->setSelectionMode(TableView::SingleSelection);
  Table table{{{phrase("Name")}, {phrase("Data")}}};
  for (const PublicSource& source : catalog) table.rows.push_back({source.name, source.title});
  sources->setTable(std::move(table));
  QLabel* address = makeParagraph();
  QLabel* terms = makeParagraph();
  terms->setObjectName("terms");
  QLineEdit* proxy = makeLineEdit(tr("Proxy"), "proxy");
  proxy->setPlaceholderText(tr("As the environment says"));
  auto* form = new QFormLayout;
  form->addRow(makeLabel(tr("Address")), address);
  form->addRow(makeLabel(tr("Terms")), terms);
  addField(form, proxy);
  setContent(column({Grow{sources}, form}), tr("Download"))->setEnabled(!catalog.empty());
  resize(760, 380);

  connect(sources->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [=](const QModelIndex& index) {
            address->setText(toQt(catalog.at(index.row()).url));
            terms->setText(toQt(catalog.at(index.row()).terms));
          });
  sources->setCurrentIndex(sources->model()->index(0, 0));
  sources->setFocus();
  connect(this, &QDialog::accepted, this, [=, shared = &session] {
    const PublicSource& source = catalog.at(sources->currentIndex().row());
    const FetchOptions options{textIn(proxy)};
    shared->jobs().add(tr("Downloading %1").arg(toQt(source.name)),
                       shared->afterUpdates([=](const Workspace& workspace, const Job& job) -> Continuation {
                         return [shared, path = fetchSource(workspace, source, options, job).path] {
                           Q_EMIT shared->importWanted({path});
                         };
                       }));
  });
}

}  // namespace limno
