#include "support/dialogs.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>

#include "support/controls.h"
#include "support/fields.h"

namespace limno {
namespace {

class NameDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(limno::NameDialog)

 public:
  NameDialog(QWidget* parent, const QString& title, const QString& name,
             std::function<void(const std::string&)> then)
      : FormDialog(parent, title) {
    QLineEdit* edit = makeLineEdit(tr("Name"), "name");
    edit->setText(name);
    edit->selectAll();
    edit->setMinimumWidth(280);
    QPushButton* goAhead = setContent(row({labelFor(edit), edit}), tr("OK"));
    connect(edit, &QLineEdit::textChanged, goAhead,
            [goAhead](const QString& text) { goAhead->setEnabled(!text.trimmed().isEmpty()); });
    connect(this, &QDialog::accepted, [edit, then = std::move(then)] { then(textIn(edit)); });
    edit->setFocus();
  }
};

class ReadingDialog : public FormDialog {
 public:
  ReadingDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& text)
      : FormDialog(parent, title) {
    QPlainTextEdit* view = makePlanView("textToRead");
    view->setPlainText(text);
    setContent(column({makeParagraph(explanation), Grow{view}}), title);
    // A stray Enter must not stand for consent.
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->setDefault(true);
    resize(720, 480);
  }
};

using PathsCallback = std::function<void(const std::vector<std::string>&)>;

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode, PathsCallback then) {
  auto* dialog = new QFileDialog(parent, title, QSettings().value("lastFolder").toString(), filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then = std::move(then)] {
    const QStringList chosen = dialog->selectedFiles();
    if (chosen.isEmpty()) return;
    QSettings().setValue("lastFolder", QFileInfo(chosen.front()).absolutePath());
    std::vector<std::string> paths;
    for (const QString& path : chosen) paths.push_back(path.toStdString());
    then(paths);
  });
  return dialog;
}

PathsCallback withFirst(std::function<void(const std::string&)> then) {
  return [then = std::move(then)](const std::vector<std::string>& paths) { then(paths.front()); };
}

}  // namespace

void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& goAhead,
             std::function<void()> then) {
  auto* box = new QMessageBox(QMessageBox::Question, u"Limno"_s, {}, QMessageBox::Cancel, parent);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(question + u"\n\n"_s + explanation);
  QPushButton* button = box->addButton(goAhead, QMessageBox::DestructiveRole);
  button->setObjectName("goAhead");
  box->setDefaultButton(QMessageBox::Cancel);
  QObject::connect(button, &QPushButton::clicked, parent, std::move(then), Qt::QueuedConnection);
  box->open();
}

void confirmAfterReading(QWidget* parent, const QString& title, const QString& explanation,
                         const QString& text, std::function<void()> then) {
  auto* dialog = new ReadingDialog(parent, title, explanation, text);
  QObject::connect(dialog, &QDialog::accepted, parent, std::move(then), Qt::QueuedConnection);
  dialog->open();
}

void showText(QWidget* parent, const QString& title, const QString& text) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  QPlainTextEdit* view = makePlanView("textToRead");
  view->setAccessibleName(title);
  view->setPlainText(text);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  dialog->setLayout(column({Grow{view}, buttons}));
  dialog->layout()->setContentsMargins(16, 16, 16, 16);
  dialog->resize(720, 360);
  dialog->open();
}

void askName(QWidget* parent, const QString& title, const QString& name,
             std::function<void(const std::string&)> then) {
  (new NameDialog(parent, title, name, std::move(then)))->open();
}

void askFilesToOpen(QWidget* parent, const QString& title, const QString& filter, PathsCallback then) {
  fileDialog(parent, title, filter, QFileDialog::ExistingFiles, std::move(then))->open();
}

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                   std::function<void(const std::string&)> then) {
  fileDialog(parent, title, filter, QFileDialog::ExistingFile, withFirst(std::move(then)))->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                   std::function<void(const std::string&)> then) {
  QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::AnyFile, withFirst(std::move(then)));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
  dialog->selectFile(suggestion);
  dialog->open();
}

void askFolder(QWidget* parent, const QString& title, std::function<void(const std::string&)> then) {
  QFileDialog* dialog = fileDialog(parent, title, {}, QFileDialog::Directory, withFirst(std::move(then)));
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

FormDialog::FormDialog(QWidget* parent, const QString& title) : QDialog(parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(title);
}

QPushButton* FormDialog::setContent(QLayout* content, const QString& goAhead) {
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* button = buttons->addButton(goAhead, QDialogButtonBox::AcceptRole);
  button->setObjectName("goAhead");
  button->setDefault(true);
  setRole(button, Role::Primary);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  setLayout(column({Grow{content}, buttons}));
  layout()->setContentsMargins(16, 16, 16, 16);
  return button;
}

}  // namespace limno
