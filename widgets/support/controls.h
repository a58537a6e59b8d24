#pragma once

#include <QBoxLayout>
#include <QKeySequence>
#include <QLabel>
#include <QPushButton>

#include <cstdint>
#include <functional>
#include <variant>

#include "support/text.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QSplitter;

// These functions keep the pages short and alike. Tests and saved layouts find a control by its `name`.
namespace limno {

enum class Role : uint8_t { Body, Title, Heading, Figure, Muted, Danger, Card, Primary };
void setRole(QWidget* widget, Role role);

// A label has only plain text, so that a user's words can't turn into markup.
QLabel* makeLabel(const QString& text = {}, Role role = Role::Body);
// A paragraph is a label that wraps and can be selected.
QLabel* makeParagraph(const QString& text = {}, Role role = Role::Body);
QPushButton* makeButton(const QString& text, const char* name, std::function<void()> onClick,
                        Role role = Role::Body);

// `purpose` is the accessible name.
QComboBox* makeCombo(const QString& purpose, const char* name);
QLineEdit* makeLineEdit(const QString& purpose, const char* name);
// The least value reads as `leastText`, such as "no limit", if that is given.
QSpinBox* makeSpin(const QString& purpose, const char* name, int least, int most,
                   const QString& leastText = {});
QCheckBox* makeCheck(const QString& text, const char* name);

// Shows a plan's TOML, read-only.
QPlainTextEdit* makePlanView(const char* name);

// A Mac's "delete" key is Backspace.
QList<QKeySequence> deleteKeys();
// They work while the widget, or a part of it, has the focus.
void addShortcut(QWidget* widget, const QList<QKeySequence>& keys, std::function<void()> action);

// Returns a label that shows the control's accessible name and leads to it.
QLabel* labelFor(QWidget* control);
void addField(QFormLayout* form, QWidget* control);

struct Stretch {};
// A widget or layout that is wrapped in Grow takes the spare room.
struct Grow {
  std::variant<QWidget*, QLayout*> item;
};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch, Grow>;

// These layouts have no margins.
QBoxLayout* row(std::initializer_list<LayoutItem> items);
QBoxLayout* column(std::initializer_list<LayoutItem> items);
QWidget* boxed(QLayout* layout);
QWidget* card(QLayout* layout);
// A section is a card with a heading, and its fields at the top.
QWidget* section(const QString& heading, QLayout* fields);
// Scrolls up and down once it no longer fits.
QWidget* scrollable(QWidget* content);
// The Run page shows a widget that is marked so only with "Show all settings".
constexpr const char* kIsRarelyNeeded = "isRarelyNeeded";
QWidget* rarelyNeeded(QWidget* widget);
// Gives a field its tool tip, which the Run page also shows while the field has the focus.
void setHelp(QWidget* field, const QString& help);
void keepRoomWhenHidden(QWidget* widget);
// The window remembers where it is set.
QSplitter* makeSplitter(const char* name, QWidget* first, int firstSize, QWidget* second, int secondSize,
                        Qt::Orientation orientation = Qt::Horizontal);

// Fills a combo with texts and their keys, and keeps the choice if its key is still there. Sends no signal.
void refillCombo(QComboBox* combo, const std::vector<std::pair<QString, QVariant>>& items);
// Returns a combo's items for names that are their own keys.
std::vector<std::pair<QString, QVariant>> itemsOf(const std::vector<std::string>& names);
std::string chosenKey(const QComboBox* combo);
void chooseKey(QComboBox* combo, const std::string& key);

}  // namespace limno
