#pragma once

#include <QWidget>

#include "search/queries/query_config.h"
#include "support/controls.h"

namespace limno {

// These fields say which groups of queries to generate.
class QueryConfigForm : public QWidget {
  Q_OBJECT

 public:
  QueryConfigForm();

  void setConfig(const QueryConfig& config);
  // Throws InputError, naming the field, for a list that can't be read.
  QueryConfig config() const;

 Q_SIGNALS:
  void changed();

 private:
  QueryConfig base_;  // keeps the settings that have no field
  QSpinBox* single_ = makeSpin(tr("Single keywords"), "single", 0, kMostQueriesAGroup);
  QLineEdit* random_ = makeLineEdit(tr("Random keywords"), "random");
  QLineEdit* connected_ = makeLineEdit(tr("Connected keywords"), "connected");
  QLineEdit* sampled_ = makeLineEdit(tr("Keywords of one node"), "sampled");
  QSpinBox* count_ = makeSpin(tr("Queries per group"), "count", 1, kMostQueriesAGroup);
};

}  // namespace limno
