#include "suites/stream/stream_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "suites/stream/keys.h"
#include "support/fields.h"

namespace limno {

StreamForm::StreamForm()
    : SuiteForm(kStreamSuite),
      stream_(addFields(new QFormLayout, {"rate"})),
      broker_(addFields(new QFormLayout,
                        {"broker.address", "broker.tls", "broker.certificate", "broker.mechanism",
                         "broker.user", "broker.password", "broker.partitions", "broker.replication"})),
      secondPart_(boxed(column(
          {section(tr("Queries"), addFields(new QFormLayout, {"queries.every", "queries.every_events",
                                                              "queries.minutes", "queries.only"})),
           section(tr("Failures"), addFields(new QFormLayout, {"failures.kill_job", "failures.restart_broker",
                                                               "checkpoint_interval"})),
           rarelyNeeded(section(tr("Kafka"), broker_))}))) {
  addField(stream_, findsRate_);
  addFields(stream_, {"precision", "events.source", "duration", "warmup_duration", "batch_window",
                      "max_delay", "dump"});
  QFormLayout* orders =
      addFields(new QFormLayout, {"scale_factor", "events.items", "events.update", "events.remove",
                                  "events.cancel", "events.hot_keys", "events.hot_rate"});
  setLayout(column(
      {Grow{section(tr("Stream"), addOtherFields(stream_))}, rarelyNeeded(section(tr("Orders"), orders))}));
  connect(findsRate_, &QCheckBox::toggled, this, &StreamForm::showWhatApplies);
  connect(field<QSpinBox>("queries.every_events"), &QSpinBox::valueChanged, this,
          &StreamForm::showWhatApplies);
  connect(field<QSpinBox>("events.hot_keys"), &QSpinBox::valueChanged, this, &StreamForm::showWhatApplies);
  connect(field<QLineEdit>("broker.address"), &QLineEdit::textChanged, this, &StreamForm::showWhatApplies);
}

void StreamForm::setPlan(Plan plan) {
  SuiteForm::setPlan(plan);
  findsRate_->setChecked(plan.config<StreamConfig>().findsRate);
  showWhatApplies();
}

void StreamForm::showWhatApplies() {
  stream_->setRowVisible(field("precision"), findsRate_->isChecked());
  field("events.hot_rate")->setEnabled(field<QSpinBox>("events.hot_keys")->value() > 0);
  field("queries.every")->setEnabled(field<QSpinBox>("queries.every_events")->value() == 0);
  for (const char* key : {"broker.certificate", "broker.user", "broker.password", "broker.replication"})
    broker_->setRowVisible(field(key), !textIn(field<QLineEdit>("broker.address")).empty());
}

void StreamForm::fillIn(Plan& plan) const {
  SuiteForm::fillIn(plan);
  if (plan.scales.empty()) refuseField(field<QLineEdit>("rate"), tr("use a number, such as 2500."));
  auto& config = plan.config<StreamConfig>();
  config.findsRate = findsRate_->isChecked();
  if (config.broker.address.empty())
    config.broker = {.usesTls = config.broker.usesTls,
                     .mechanism = config.broker.mechanism,
                     .partitions = config.broker.partitions};
}

}  // namespace limno
