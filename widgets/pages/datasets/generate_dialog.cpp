#include "pages/datasets/generate_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include "search/generate/generators.h"
#include "support/controls.h"

namespace limno {

GenerateDialog::GenerateDialog(Session& session, QWidget* parent)
    : FormDialog(parent, tr("Generate a dataset")) {
  QComboBox* kind = makeCombo(tr("Kind"), "kind");
  for (const Generator& generator : generators())
    kind->addItem(generatorTitle(generator.name), toQt(generator.name));
  QSpinBox* scale = makeSpin(tr("Records"), "scale", 1, kLargestGeneratedScale);
  scale->setSingleStep(1000);
  scale->setValue(16'000);
  QSpinBox* seed = makeSpin(tr("Seed"), "seed", 0, std::numeric_limits<int>::max());
  seed->setValue(1);

  auto* form = new QFormLayout;
  for (QWidget* field : std::initializer_list<QWidget*>{kind, scale, seed}) addField(form, field);
  setContent(
      column({makeParagraph(
                  tr("Made-up data with the shape of the real thing. The same seed gives the same data."),
                  Role::Muted),
              form}),
      tr("Generate"));
  setMinimumWidth(380);
  kind->setFocus();

  connect(this, &QDialog::accepted, this, [=, &session] {
    const GeneratorChoice choice{chosenKey(kind), static_cast<uint64_t>(scale->value()),
                                 static_cast<uint64_t>(seed->value())};
    session.generate(choice, fmt::format("{}-{}", choice.name, choice.scale));
  });
}

QString generatorTitle(std::string_view name) {
  if (name == "papers") return GenerateDialog::tr("Papers");
  if (name == "movies") return GenerateDialog::tr("Movie ratings");
  if (name == "logs") return GenerateDialog::tr("Log lines");
  return toQt(name);
}

}  // namespace limno
