#include "suites/keyword/keyword_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include "base/error.h"
#include "base/paths.h"
#include "pages/datasets/generate_dialog.h"
#include "session/session.h"

namespace limno {
namespace {

QString dataTitle(const PlanData& data) {
  if (!data.dataset.empty()) return toQt(data.dataset);
  if (!data.generator.empty()) return KeywordForm::tr("Generated: %1").arg(generatorTitle(data.generator));
  return data.sources.empty() ? KeywordForm::tr("Choose the data…")
                              : KeywordForm::tr("Files: %1").arg(toQt(fileName(data.sources.front())));
}

}  // namespace

KeywordForm::KeywordForm(Session& session) : SuiteForm(kKeywordSuite), session_(session) {
  for (const std::string& task : taskNames()) tasks_.push_back(makeCheck(toQt(task), task.c_str()));
  auto* queries = static_cast<QFormLayout*>(groups_->layout());
  addField(queries, drawEach_);
  addField(queries, ownQueries_);
  addFields(queries, {"top", "all"});
  setLayout(column({Grow{section(tr("Queries"), row({groups_}))}}));
  connect(data_, &QComboBox::activated, this, &KeywordForm::dataChosen);
  connect(&session, &Session::datasetsChanged, this,
          [this] { listData(dataChoices_.at(data_->currentIndex())); });
  connect(&session, &Session::querySetsChanged, this, [this] { listOwnQueries(ownQueries_->currentData()); });
  connect(&session, &Session::datasetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            if (dataChoices_.at(data_->currentIndex()).dataset != name) return;
            listData({.dataset = newName});
            Q_EMIT changed();
          });
  connect(&session, &Session::querySetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            if (chosenKey(ownQueries_) != name) return;
            listOwnQueries(toQt(newName));
            Q_EMIT changed();
          });
}

void KeywordForm::addRowsTo(CommonSection section, QFormLayout* form) {
  if (section == CommonSection::Plan) {
    addField(form, data_);
    addFields(form, {"scales"});
  } else if (section == CommonSection::Engines) {
    auto* tasks = new QGridLayout;
    for (int i = 0; i < std::ssize(tasks_); ++i) tasks->addWidget(tasks_[i], i / 2, i % 2);
    QLabel* label = makeLabel(tr("Tasks"));
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, 2, 0, 0);
    form->addRow(label, tasks);
    addFields(form, {"radius", "force_radius"});
  } else {
    addOtherFields(form);
  }
}

void KeywordForm::setPlan(Plan plan) {
  SuiteForm::setPlan(plan);
  const auto& config = plan.config<KeywordConfig>();
  listData(plan.data);
  groups_->setConfig(config.queries.config);
  queryFile_ = config.queries.file;
  listOwnQueries(toQt(config.queries.set));
  drawEach_->setChecked(config.queries.drawAtEachScale);
  for (QCheckBox* task : tasks_)
    task->setChecked(std::ranges::count(config.tasks, task->objectName().toStdString()) > 0);
}

void KeywordForm::listData(const PlanData& chosen) {
  std::vector<PlanData> choices;
  for (const DatasetInfo& info : session_.datasets()) choices.push_back({.dataset = info.name});
  for (const Generator& generator : generators())
    choices.push_back({.generator = std::string(generator.name)});
  if (std::ranges::find(choices, chosen) == choices.end()) choices.insert(choices.begin(), chosen);
  const QSignalBlocker quiet(data_);
  data_->clear();
  for (const PlanData& choice : choices) data_->addItem(dataTitle(choice));
  data_->setCurrentIndex(static_cast<int>(std::ranges::find(choices, chosen) - choices.begin()));
  dataChoices_ = std::move(choices);  // This comes last, as `chosen` may be an old choice.
}

// A plan's query file stays with it, and a set can come on top.
void KeywordForm::listOwnQueries(const QVariant& chosen) {
  auto items = itemsOf(session_.querySets());
  items.emplace(items.begin(),
                queryFile_.empty() ? tr("None") : tr("File: %1").arg(toQt(fileName(queryFile_))), u""_s);
  if (std::ranges::none_of(items, [&](const auto& item) { return item.second == chosen; }))
    items.emplace_back(chosen.toString(), chosen);
  refillCombo(ownQueries_, items);
  ownQueries_->setCurrentIndex(ownQueries_->findData(chosen));
}

void KeywordForm::fillIn(Plan& plan) const {
  auto& config = plan.config<KeywordConfig>();
  plan.data = dataChoices_.at(data_->currentIndex());
  config.queries.set = chosenKey(ownQueries_);
  config.queries.drawAtEachScale = drawEach_->isChecked();
  config.tasks.clear();
  for (const QCheckBox* task : tasks_) {
    if (task->isChecked()) config.tasks.push_back(task->objectName().toStdString());
  }
  SuiteForm::fillIn(plan);
  config.queries.config = groups_->config();
  if (plan.data.dataset.empty() && plan.data.generator.empty() && plan.data.sources.empty())
    throw InputError(tr("Choose the data to measure.").toStdString());
}

}  // namespace limno
