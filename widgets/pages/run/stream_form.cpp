#include "pages/run/stream_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "base/units.h"
#include "pages/queries/recipe_form.h"
#include "support/fields.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

QFormLayout* withFields(QFormLayout* form, std::initializer_list<QWidget*> fields) {
  for (QWidget* field : fields) addField(form, field);
  return form;
}

}  // namespace

StreamForm::StreamForm()
    : stream_(new QFormLayout),
      broker_(withFields(new QFormLayout, {address_, partitions_, replication_})),
      secondPart_(boxed(column(
          {section(tr("Queries"), withFields(new QFormLayout, {every_, everyEvents_, minutes_, only_})),
           section(tr("Kafka"), broker_)}))) {
  rates_->setToolTip(tr("Several rates, as in 1000, 2500, are measured one after another"));
  maxDelay_->setToolTip(
      tr("A median delay above this counts as backpressure, as does one that keeps growing"));
  dump_->setPlaceholderText(tr("Nowhere; or a folder for CSV files"));
  every_->setToolTip(tr("Each query is sent at this interval; 0 sends none"));
  only_->setPlaceholderText(tr("All; or such as q1, q4"));
  address_->setPlaceholderText(tr("A private one; or host:port"));

  addField(stream_, rates_);
  stream_->addRow(QString(), findsRate_);
  withFields(stream_, {precision_, duration_, warmupDuration_, batchWindow_, maxDelay_, dump_});
  setLayout(column({section(tr("Stream"), stream_),
                    Grow{section(tr("Orders"), withFields(new QFormLayout, {scaleFactor_, items_, update_,
                                                                            remove_, cancel_}))}}));
  connect(findsRate_, &QCheckBox::toggled, this, &StreamForm::showWhatApplies);
  connect(everyEvents_, &QSpinBox::valueChanged, this, &StreamForm::showWhatApplies);
  connect(address_, &QLineEdit::textChanged, this, &StreamForm::showWhatApplies);
}

void StreamForm::setPlan(const Plan& plan) {
  const StreamRecipe& recipe = plan.stream;
  rates_->setText(numbersText({plan.scales.begin(), plan.scales.end()}));
  findsRate_->setChecked(recipe.findsRate);
  for (const auto& [field, number] : {std::pair{duration_, recipe.duration},
                                      {warmupDuration_, recipe.warmupDuration},
                                      {batchWindow_, recipe.batchWindow},
                                      {maxDelay_, recipe.maxDelay},
                                      {scaleFactor_, recipe.scaleFactor},
                                      {every_, recipe.timing.every},
                                      {minutes_, recipe.timing.minutes}})
    field->setText(toQt(exactNumber(number)));
  for (const auto& [field, number] : {std::pair{precision_, recipe.precision},
                                      {update_, recipe.events.update},
                                      {remove_, recipe.events.remove},
                                      {cancel_, recipe.events.cancel},
                                      {items_, recipe.events.items},
                                      {everyEvents_, recipe.timing.everyEvents},
                                      {partitions_, recipe.broker.partitions},
                                      {replication_, recipe.broker.replication}})
    field->setValue(number);
  dump_->setText(toQt(recipe.dump));
  only_->setText(toQt(joined(recipe.only, ", ")));
  address_->setText(toQt(recipe.broker.address));
  showWhatApplies();
}

void StreamForm::showWhatApplies() {
  stream_->setRowVisible(precision_, findsRate_->isChecked());
  every_->setEnabled(everyEvents_->value() == 0);
  broker_->setRowVisible(replication_, !textIn(address_).empty());
}

void StreamForm::fillIn(Plan& plan) const {
  const std::vector<size_t> rates = numbersIn(rates_, kHighestRate);
  if (rates.empty()) refuseField(rates_, tr("use a number, such as 2500."));
  plan.scales.assign(rates.begin(), rates.end());
  StreamRecipe& recipe = plan.stream;
  recipe.findsRate = findsRate_->isChecked();
  recipe.precision = precision_->value();
  recipe.duration = numberIn(duration_);
  recipe.warmupDuration = numberIn(warmupDuration_);
  recipe.batchWindow = numberIn(batchWindow_);
  recipe.maxDelay = numberIn(maxDelay_);
  recipe.scaleFactor = numberIn(scaleFactor_);
  recipe.dump = pathIn(dump_);
  recipe.events = {update_->value(), cancel_->value(), remove_->value(), items_->value()};
  recipe.timing = {.everyEvents = everyEvents_->value(), .minutes = numberIn(minutes_)};
  if (every_->isEnabled()) recipe.timing.every = numberIn(every_);
  recipe.only = wordsIn(only_);
  const std::string address = textIn(address_);
  recipe.broker = {address, partitions_->value(), address.empty() ? 1 : replication_->value()};
}

}  // namespace limno
