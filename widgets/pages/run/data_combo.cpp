#include "pages/run/data_combo.h"

#include <set>

#include "support/controls.h"
#include "support/text.h"

namespace limno {
namespace {

// No name of a dataset or a workload has a slash.
constexpr std::string_view kDatasetPrefix = "dataset/";

}  // namespace

DataCombo::DataCombo(Session& session, const char* name, Others others)
    : session_(session), others_(std::move(others)) {
  setAccessibleName(tr("Data"));
  setObjectName(name);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(16);
  choose({});
  connect(&session, &Session::datasetsChanged, this, [this] { choose(dataset(), other()); });
  connect(&session, &Session::datasetRenamed, this,
          [this](const std::string& oldName, const std::string& newName) {
            if (dataset() != oldName) return;
            choose(newName);
            Q_EMIT datasetRenamed();
          });
}

std::string DataCombo::dataset() const {
  const std::string key = chosenKey(this);
  return key.starts_with(kDatasetPrefix) ? key.substr(kDatasetPrefix.size()) : "";
}

std::string DataCombo::other() const {
  return dataset().empty() ? chosenKey(this) : "";
}

void DataCombo::choose(const std::string& dataset, const std::string& other) {
  std::set<std::string> names;
  if (!dataset.empty()) names.insert(dataset);
  for (const DatasetInfo& info : session_.datasets()) {
    if (info.mayHoldTables()) names.insert(info.name);
  }
  Others items = others_;
  for (const std::string& name : names)
    items.emplace_back(tr("Dataset: %1").arg(toQt(name)), toQt(std::string(kDatasetPrefix) + name));
  refillCombo(this, items);
  const QSignalBlocker quiet(this);
  chooseKey(this, dataset.empty() ? other : std::string(kDatasetPrefix) + dataset);
}

void DataCombo::setOthers(Others others) {
  others_ = std::move(others);
  choose(dataset(), other());
}

}  // namespace limno
