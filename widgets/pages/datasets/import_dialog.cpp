#include "pages/datasets/import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>

#include "report/datasets/dataset_tables.h"
#include "report/wording.h"
#include "search/ingest/format.h"
#include "text/strings.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {

ImportDialog::ImportDialog(Session& session, std::vector<std::string> paths, QWidget* parent)
    : FormDialog(parent, tr("Import")), session_(session), paths_(std::move(paths)), tabs_(new QTabWidget) {
  name_->setText(toQt(freeName(usualDatasetName(paths_), namesOf(session.datasets()))));
  auto formatItems = itemsOf(namesOf(formats()));
  formatItems.emplace(formatItems.begin(), tr("Detect"), QString());
  refillCombo(format_, formatItems);
  refillCombo(header_, {{tr("Detect"), QVariant()}, {tr("Is a header"), true}, {tr("Is data"), false}});
  tabs_->setObjectName("previewTabs");
  tabs_->setTabBarAutoHide(true);
  tabs_->addTab(nodes_, tr("Nodes"));
  links_->setParent(tabs_);
  links_->hide();
  limit_->setSingleStep(1000);
  finding_->setObjectName("finding");

  auto* form = new QFormLayout;
  form->addRow(makeLabel(tr("From")), makeParagraph(toQt(shortened(joined(paths_, ", "), 200))));
  addField(form, name_);
  form->addRow(QString(), nameNote_);
  form->addRow(labelFor(format_),
               row({Grow{format_}, labelFor(header_), Grow{header_}, labelFor(limit_), Grow{limit_}}));
  form->addRow(QString(), row({strict_, splitDays_, countsFromOne_, Stretch{}}));
  import_ = setContent(column({form, finding_, Grow{tabs_}, remarks_}), tr("Import"));
  resize(820, 560);

  connect(name_, &QLineEdit::textChanged, this, &ImportDialog::checkName);
  for (QComboBox* combo : {format_, header_}) {
    connect(combo, &QComboBox::currentIndexChanged, this, [this] {
      links_->forgetCorrections();
      preview();
    });
  }
  connect(links_, &LinkEditor::corrected, this, &ImportDialog::preview);
  connect(countsFromOne_, &QCheckBox::toggled, this, &ImportDialog::preview);
  connect(splitDays_, &QCheckBox::toggled, this, &ImportDialog::preview);
  connect(&previewer_, &Loader::failed, this, [this](const QString& message) {
    setRole(finding_, Role::Danger);
    finding_->setText(message);
  });
  connect(this, &QDialog::accepted, this, [this] {
    session_.importFiles(options(), name_->text().trimmed().toStdString(), !nameNote_->isHidden());
  });
  splitDays_->hide();
  name_->setFocus();
  preview();
}

ImportOptions ImportDialog::options() const {
  return {
      .paths = paths_,
      .format = chosenKey(format_),
      .limit = limit_->value() > 0 ? std::optional<uint64_t>(limit_->value()) : std::nullopt,
      .strict = strict_->isChecked(),
      .splitDays = splitDays_->isChecked(),
      .header = header_->currentIndex() > 0 ? std::optional(header_->currentData().toBool()) : std::nullopt,
      .indexBase = countsFromOne_->isChecked() ? std::optional(1) : std::nullopt,
      .links = links_->corrections()};
}

void ImportDialog::preview() {
  constexpr uint64_t kPreviewedRecords = 50;
  ImportOptions first = options();
  first.limit = kPreviewedRecords;
  first.strict = false;
  readable_ = false;
  checkName();
  setRole(finding_, Role::Muted);
  finding_->setText(tr("Looking at the files…"));
  remarks_->hide();
  nodes_->setTable({});
  previewer_.start([first](const Job& job) { return importData(first, job); },
                   [this](const Imported& imported) { showPreview(imported); });
}

void ImportDialog::showPreview(const Imported& imported) {
  constexpr size_t kMostRemarks = 4;
  setRole(finding_, Role::Body);
  finding_->setText(tr("Read as %1, where the limit counts %2.")
                        .arg(toQt(imported.format), toQt(recordsTitle(imported.format))));
  nodes_->setTable(nodesTable(imported.graph));
  std::vector<std::string> remarks;
  std::ranges::transform(imported.warnings, std::back_inserter(remarks), &Warning::text);
  remarks.insert(remarks.end(), imported.notes.begin(), imported.notes.end());
  if (remarks.size() > kMostRemarks) {
    remarks.resize(kMostRemarks);
    remarks.emplace_back("…");
  }
  remarks_->setText(linesToQt(remarks));
  remarks_->setVisible(!remarks.empty());
  splitDays_->setVisible(imported.format == "apache" || imported.format == "mixed");
  countsFromOne_->setVisible(imported.format == "graph" || imported.format == "mixed");
  links_->setFound(imported);
  const QString linksTitle = tr("Links (%1)").arg(imported.links.size());
  if (imported.columns.empty()) {
    tabs_->removeTab(1);
  } else if (tabs_->count() == 1) {
    tabs_->addTab(links_, linksTitle);
  }
  tabs_->setTabText(1, linksTitle);
  readable_ = true;
  checkName();
}

void ImportDialog::checkName() {
  const std::string name = name_->text().trimmed().toStdString();
  const bool usable = name == usableName(name);
  nameNote_->setText(usable ? tr("This replaces the dataset of that name.")
                            : tr("A name can't be empty, hold a slash or start with a dot."));
  nameNote_->setVisible(!usable || session_.findDataset(name) != nullptr);
  import_->setEnabled(usable && readable_);
}

}  // namespace limno
