#include "pages/datasets/reading_dialog.h"

#include <QFormLayout>

#include "harness/plan/table_keys.h"
#include "support/text.h"

namespace limno {
namespace {

// These separators can't be typed into a field.
constexpr std::array kSeparatorNames{std::pair{"\t", "\\t"}, std::pair{"\n", "\\n"}, std::pair{" ", "space"}};

KeyFields blankReadingFields() {
  TableSource defaults;
  return KeyFields({{.keys = readingKeys(defaults)}}, "table.");
}

}  // namespace

ReadingKeysDialog::ReadingKeysDialog(TableSource table, QWidget* parent,
                                     std::function<void(const TableSource&)> then)
    : FormDialog(parent, tr("How to read %1").arg(toQt(table.name))),
      table_(std::move(table)),
      fields_(blankReadingFields()) {
  for (const auto& [separator, name] : kSeparatorNames) {
    if (table_.separator == separator) table_.separator = name;
  }
  fields_.showKeys({{.keys = readingKeys(table_)}});
  setHelp(fields_.field("separator"), tr("One character, or \\t for a tab, or the word space"));
  setContent(column({makeParagraph(tr("Set only what Limno can't tell, or guesses wrong."), Role::Muted),
                     fields_.addOtherFields(new QFormLayout), problem_}),
             tr("Read it so"));
  setMinimumWidth(460);
  connect(this, &QDialog::accepted, this, [this, then = std::move(then)] { then(table_); });
}

void ReadingKeysDialog::accept() {
  try {
    fields_.readKeys({{.keys = readingKeys(table_)}});
    for (const auto& [separator, name] : kSeparatorNames) {
      if (table_.separator == name) table_.separator = separator;
    }
    parseTableKeys(tableKeysText({table_}));
    QDialog::accept();
  } catch (const InputError& error) {
    problem_->setText(toQt(error.what()));
  }
}

}  // namespace limno
