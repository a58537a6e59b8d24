#include "suites/keyword/generate_queries_dialog.h"

#include <QFormLayout>
#include <QSpinBox>

#include "base/error.h"
#include "suites/keyword/query_config_form.h"

namespace limno {

GenerateQueriesDialog::GenerateQueriesDialog(const QueryConfig& config, int seed, QWidget* parent,
                                             Callback then)
    : FormDialog(parent, tr("Generate queries")) {
  auto* form = new QueryConfigForm;
  form->setConfig(config);
  QSpinBox* seedField = makeSpin(tr("Seed"), "seed", 0, std::numeric_limits<int>::max());
  seedField->setValue(seed);
  addField(static_cast<QFormLayout*>(form->layout()), seedField);
  const QString promise = tr("Generated rows are replaced. Rows that you added or changed stay.");
  QLabel* note = makeParagraph(promise, Role::Muted);
  QPushButton* goAhead = setContent(
      column({makeParagraph(tr("Each number in a list makes one group of queries with that many keywords.")),
              form, note}),
      tr("Generate"));
  setMinimumWidth(420);

  connect(form, &QueryConfigForm::changed, this, [=] {
    QString problem;
    try {
      form->config();
    } catch (const InputError& error) {
      problem = toQt(error.what());
    }
    note->setText(problem.isEmpty() ? promise : problem);
    setRole(note, problem.isEmpty() ? Role::Muted : Role::Danger);
    goAhead->setEnabled(problem.isEmpty());
  });
  connect(this, &QDialog::accepted, this,
          [=, then = std::move(then)] { then(form->config(), seedField->value()); });
}

}  // namespace limno
