#include "pages/datasets/import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>

#include "base/paths.h"
#include "capabilities/parquet_converter.h"
#include "report/datasets/dataset_tables.h"
#include "report/wording.h"
#include "search/ingest/format.h"
#include "support/fields.h"
#include "tables/parquet_tool.h"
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
  tabs_->addTab(tables_, tr("Tables"));
  tabs_->addTab(boxed(column({Grow{nodes_}, remarks_})), tr("Keyword graph"));
  tabs_->addTab(links_, {});
  for (QWidget* view : std::initializer_list<QWidget*>{tables_, links_})
    tabs_->setTabVisible(tabs_->indexOf(view), false);
  setHelp(limit_, tr("For the keyword graph. The tables always have all their rows."));
  limit_->setSingleStep(1000);
  finding_->setObjectName("finding");

  auto* form = new QFormLayout;
  form->addRow(makeLabel(tr("From")), makeParagraph(toQt(shortened(joined(paths_, ", "), 200))));
  addField(form, name_);
  form->addRow(QString(), nameNote_);
  form->addRow(labelFor(format_),
               row({Grow{format_}, labelFor(header_), Grow{header_}, labelFor(limit_), Grow{limit_}}));
  form->addRow(QString(), row({strict_, splitDays_, countsFromOne_, Stretch{}}));
  import_ = setContent(column({form, finding_, missing_, Grow{tabs_}}), tr("Import"));
  resize(860, 640);

  connect(name_, &QLineEdit::textChanged, this, &ImportDialog::checkName);
  for (QComboBox* combo : {format_, header_}) {
    connect(combo, &QComboBox::currentIndexChanged, this, [this] {
      links_->forgetCorrections();
      preview();
    });
  }
  connect(tables_, &TablesPanel::tryingChanged, this, &ImportDialog::checkName);
  connect(links_, &LinkEditor::corrected, this, &ImportDialog::preview);
  connect(countsFromOne_, &QCheckBox::toggled, this, &ImportDialog::preview);
  connect(splitDays_, &QCheckBox::toggled, this, &ImportDialog::preview);
  connect(&previewer_, &Loader::failed, this, [this](const QString& message) {
    setRole(finding_, Role::Danger);
    finding_->setText(message);
    offerParquetTool(message.toStdString());
  });
  connect(&session, &Session::enginesChanged, this, &ImportDialog::preview);
  connect(this, &QDialog::accepted, this, [this] {
    session_.importFiles(options(), textIn(name_), !nameNote_->isHidden(), tables_->tableKeys());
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
  finding_->setText(tr("The format is %1. If you set a limit, it counts %2.")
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
  tabs_->setTabText(tabs_->indexOf(links_), tr("Links (%1)").arg(imported.links.size()));
  tabs_->setTabVisible(tabs_->indexOf(links_), !imported.columns.empty());
  const bool hadTables = tabs_->isTabVisible(tabs_->indexOf(tables_));
  tabs_->setTabVisible(tabs_->indexOf(tables_), isFormatOfTables(imported.format));
  if (isFormatOfTables(imported.format)) {
    DatasetInfo dataset{.source = options(), .tableKeys = hadTables ? tables_->tableKeys() : ""};
    for (std::string& path : dataset.source.paths) path = absolutePath(path);
    // The same files keep what was said of them before.
    for (const DatasetInfo& known : session_.datasets()) {
      if (!hadTables && known.source.paths == dataset.source.paths) dataset.tableKeys = known.tableKeys;
    }
    tables_->setDataset(dataset);
    if (!hadTables) tabs_->setCurrentWidget(tables_);
  }
  offerParquetTool(joined(imported.notes, "\n"));
  readable_ = true;
  checkName();
}

void ImportDialog::offerParquetTool(const std::string& messages) {
  missing_->lookFor([messages] {
    const std::string cause = whyNoParquetTool();
    return cause.empty() || messages.find(cause) == kNowhere
               ? std::vector<MissingSoftware>()
               : missingSoftwareFor(ParquetConverter::kCapability);
  });
}

void ImportDialog::checkName() {
  const std::string name = textIn(name_);
  const bool usable = name == usableName(name);
  nameNote_->setText(usable ? tr("This replaces the dataset of that name.")
                            : tr("A name can't be empty, hold a slash or start with a dot."));
  nameNote_->setVisible(!usable || session_.findDataset(name) != nullptr);
  import_->setEnabled(usable && readable_ && !tables_->isTryingChange());
}

}  // namespace limno
