#pragma once

#include <QWidget>

#include "measure/plan.h"
#include "support/controls.h"

namespace limno {

// The fields of a plan that only the stream suite has.
class StreamForm : public QWidget {
  Q_OBJECT

 public:
  StreamForm();

  // The queries and Kafka, for the plan's form to put where it has room.
  QWidget* secondPart() const { return secondPart_; }
  void setPlan(const Plan& plan);
  // Throws InputError, naming the field, for one that can't be read.
  void fillIn(Plan& plan) const;

 private:
  void showWhatApplies();

  QLineEdit* rates_ = makeLineEdit(tr("Events a second"), "streamRates");
  QCheckBox* findsRate_ = makeCheck(tr("From there, find the highest rate"), "findRate");
  QSpinBox* precision_ = makeSpin(tr("To within (%)"), "ratePrecision", 1, 100);
  QLineEdit* duration_ = makeLineEdit(tr("Duration (s)"), "streamDuration");
  QLineEdit* warmupDuration_ = makeLineEdit(tr("Warm-up (s)"), "warmupDuration");
  QLineEdit* batchWindow_ = makeLineEdit(tr("Batch window (s)"), "batchWindow");
  QLineEdit* maxDelay_ = makeLineEdit(tr("Longest delay (s)"), "maxDelay");
  QLineEdit* dump_ = makeLineEdit(tr("Each row's times to"), "dumpFolder");
  QLineEdit* scaleFactor_ = makeLineEdit(tr("Scale factor"), "starScale");
  QSpinBox* update_ = makeSpin(tr("Updates (%)"), "updateEvents", 0, 99);
  QSpinBox* remove_ = makeSpin(tr("Of those, removals (%)"), "removeEvents", 0, 100);
  QSpinBox* cancel_ = makeSpin(tr("Cancellations (%)"), "cancelEvents", 0, 99);
  QSpinBox* items_ = makeSpin(tr("Items an order"), "orderItems", 1, kMostAverageItems);
  QLineEdit* every_ = makeLineEdit(tr("Every (s)"), "queryEvery");
  QSpinBox* everyEvents_ =
      makeSpin(tr("Or every (events)"), "queryEveryEvents", 0, kMostEventsBetweenQueries, tr("By time"));
  QLineEdit* minutes_ = makeLineEdit(tr("Over the last (min)"), "queryMinutes");
  QLineEdit* only_ = makeLineEdit(tr("Only"), "streamQueries");
  QLineEdit* address_ = makeLineEdit(tr("Brokers"), "brokers");
  QSpinBox* partitions_ = makeSpin(tr("Partitions"), "partitions", 0, kMostPartitions, tr("One a core"));
  QSpinBox* replication_ = makeSpin(tr("Replication"), "replication", 1, kMostReplicas);
  QFormLayout* stream_;
  QFormLayout* broker_;
  QWidget* secondPart_;
};

}  // namespace limno
