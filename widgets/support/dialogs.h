#pragma once

#include <QDialog>
#include <QStringList>

#include <functional>

class QPushButton;

// None of these block: they call back if the user goes ahead.
namespace limno {

// Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& goAhead,
             std::function<void()> then);
// Works like confirm(), with a text of any length to read first. The title is also the button to go ahead.
void confirmAfterReading(QWidget* parent, const QString& title, const QString& explanation,
                         const QString& text, std::function<void()> then);
// Shows a text of any length, to read or copy.
void showText(QWidget* parent, const QString& title, const QString& text);
void askName(QWidget* parent, const QString& title, const QString& name,
             std::function<void(const std::string&)> then);

// They start in the folder that was used last.
void askFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                    std::function<void(const std::vector<std::string>&)> then);
void askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                   std::function<void(const std::string&)> then);
void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                   std::function<void(const std::string&)> then);
void askFolder(QWidget* parent, const QString& title, std::function<void(const std::string&)> then);

// This dialog has its content above Cancel and one button to go ahead. It deletes itself when closed.
class FormDialog : public QDialog {
 protected:
  FormDialog(QWidget* parent, const QString& title);

  // Returns the button to go ahead.
  QPushButton* setContent(QLayout* content, const QString& goAhead);
};

}  // namespace limno
