#include "pages/results/latency_panel.h"

#include <QComboBox>

#include "report/charts/query_charts.h"
#include "report/sample_explanation.h"
#include "report/wording.h"

namespace limno {

LatencyPanel::LatencyPanel(Session& session) : charts_(new ChartGrid(session, "latencyCharts")) {
  explanation_->setObjectName("explanation");
  explanation_->setAlignment(Qt::AlignTop);
  explanation_->setMinimumHeight(5 * fontMetrics().lineSpacing());
  QBoxLayout* choice = column({labelFor(scales_), scales_, Stretch{}});
  setLayout(column({Grow{charts_}, row({choice, Grow{card(row({explanation_}))}})}));
  connect(scales_, &QComboBox::currentIndexChanged, this, &LatencyPanel::showScale);
  connect(charts_, &ChartGrid::samplePicked, this, [this](size_t sample) {
    explainer_.start([run = run_, sample](const Job&) { return explainSample(*run, sample); },
                     [this](const std::vector<std::string>& lines) {
                       setRole(explanation_, Role::Body);
                       explanation_->setText(linesToQt(lines));
                     });
  });
}

void LatencyPanel::setRun(std::shared_ptr<const Analysis> run) {
  run_ = std::move(run);
  std::vector<std::pair<QString, QVariant>> items;
  for (const double scale : queryScales(*run_)) items.emplace(items.begin(), toQt(scaleText(scale)), scale);
  refillCombo(scales_, {});
  refillCombo(scales_, items);
  showScale();
}

void LatencyPanel::showScale() {
  // The points on show refer to the samples of the run before.
  explainer_.cancel();
  charts_->setCharts({});
  setRole(explanation_, Role::Muted);
  explanation_->setText(tr("Click a ringed outlier or a bar to see its query and why it took that long."));
  chartLoader_.start(
      [run = run_, scale = scales_->currentData().toDouble()](const Job&) {
        return std::vector{latencyChart(*run, scale), perQueryChart(*run, scale)};
      },
      [this](std::vector<Chart> charts) { charts_->setCharts(std::move(charts)); });
}

}  // namespace limno
