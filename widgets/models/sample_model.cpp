#include "models/sample_model.h"

#include "base/units.h"
#include "report/wording.h"
#include "support/text.h"

namespace limno {

SampleModel::SampleModel() {
  setColumns({{tr("Scale"), true},
              {tr("Set-up")},
              {tr("Step")},
              {tr("Repetition")},
              {tr("Figure")},
              {tr("Value"), true},
              {tr("Status")},
              {tr("Query")}});
}

void SampleModel::setRun(std::shared_ptr<const Analysis> run) {
  beginResetModel();
  run_ = std::move(run);
  endResetModel();
}

QString SampleModel::text(size_t row, int column) const {
  const Sample& sample = run_->samples[row];
  const SummaryKey key{.step = sample.step, .group = sample.group, .x = sample.x, .metric = sample.metric};
  switch (column) {
    case kScale:
      return toQt(scaleText(sample.scale));
    case kSetup:
      return toQt(sample.setup);
    case kStep:
      return toQt(stepTitle(key));
    case kRound:
      return sample.phase == Phase::Warmup ? tr("warm-up %1").arg(sample.repetition)
                                           : QString::number(sample.repetition);
    case kFigure:
      return toQt(metricTitle(key));
    case kValue:
      return sample.value ? toQt(formatValue(*sample.value, sample.unit)) : QString();
    case kStatus:
      return toQt(statusTitle(sample.status));
    default:
      return toQt(sample.detail.empty() ? sample.query : sample.query + " – " + sample.detail);
  }
}

bool SampleModel::isAlarming(size_t row, int column) const {
  return column == kStatus && isProblem(run_->samples[row].status);
}

}  // namespace limno
