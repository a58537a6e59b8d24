#include "suites/keyword/query_config_form.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "search/ease/rank.h"
#include "support/fields.h"

namespace limno {

QueryConfigForm::QueryConfigForm() {
  auto* form = new QFormLayout(this);
  form->setContentsMargins({});
  addField(form, single_);
  single_->setToolTip(tr("How many queries of one common keyword"));
  for (QLineEdit* sizes : {random_, connected_, sampled_}) {
    addField(form, sizes);
    sizes->setPlaceholderText(tr("none"));
    sizes->setToolTip(tr("Keywords per query. Each number makes a group, as in 5, 10."));
    connect(sizes, &QLineEdit::textChanged, this, &QueryConfigForm::changed);
  }
  addField(form, count_);
  for (QSpinBox* spin : {single_, count_})
    connect(spin, &QSpinBox::valueChanged, this, &QueryConfigForm::changed);
  setConfig({});
}

void QueryConfigForm::setConfig(const QueryConfig& config) {
  base_ = config;
  single_->setValue(static_cast<int>(config.single));
  random_->setText(numbersText(config.random));
  connected_->setText(numbersText(config.connected));
  sampled_->setText(numbersText(config.sampled));
  count_->setValue(static_cast<int>(config.count));
}

QueryConfig QueryConfigForm::config() const {
  QueryConfig config = base_;
  config.single = static_cast<size_t>(single_->value());
  config.random = numbersIn(random_, kMostQueryKeywords);
  config.connected = numbersIn(connected_, kMostQueryKeywords);
  config.sampled = numbersIn(sampled_, kMostQueryKeywords);
  config.count = static_cast<size_t>(count_->value());
  return config;
}

}  // namespace limno
