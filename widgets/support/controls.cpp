#include "support/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>
#include <QSplitter>
#include <QStyle>

#include <array>

namespace limno {
namespace {

constexpr int kSpacing = 8;

template <class Control>
Control* named(const QString& purpose, const char* name) {
  auto* control = new Control;
  control->setAccessibleName(purpose);
  control->setObjectName(name);
  return control;
}

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items) {
  auto* layout = new QBoxLayout(direction);
  layout->setContentsMargins({});
  layout->setSpacing(kSpacing);
  const auto add = [&](const auto& item, int stretch) {
    if (auto* const* widget = std::get_if<QWidget*>(&item)) layout->addWidget(*widget, stretch);
    if (auto* const* inner = std::get_if<QLayout*>(&item)) layout->addLayout(*inner, stretch);
  };
  for (const LayoutItem& item : items) {
    add(item, 0);
    if (const auto* growing = std::get_if<Grow>(&item)) add(growing->item, 1);
    if (std::holds_alternative<Stretch>(item)) layout->addStretch(1);
  }
  return layout;
}

}  // namespace

void setRole(QWidget* widget, Role role) {
  constexpr std::array kNames{"body", "title", "heading", "figure", "muted", "danger", "card", "primary"};
  const QString name = QString::fromLatin1(kNames.at(static_cast<size_t>(role)));
  if (widget->property("role") == name) return;
  widget->setProperty("role", name);
  if (widget->testAttribute(Qt::WA_WState_Polished)) widget->style()->polish(widget);
}

QLabel* makeLabel(const QString& text, Role role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  setRole(label, role);
  return label;
}

QLabel* makeParagraph(const QString& text, Role role) {
  QLabel* label = makeLabel(text, role);
  label->setWordWrap(true);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setMinimumWidth(1);  // a long path must not widen the window
  return label;
}

QPushButton* makeButton(const QString& text, const char* name, std::function<void()> onClick, Role role) {
  auto* button = named<QPushButton>({}, name);
  button->setText(text);
  button->setAutoDefault(false);
  setRole(button, role);
  QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
  return button;
}

QComboBox* makeCombo(const QString& purpose, const char* name) {
  auto* combo = named<QComboBox>(purpose, name);
  combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  combo->setMinimumContentsLength(14);
  return combo;
}

QLineEdit* makeLineEdit(const QString& purpose, const char* name) {
  return named<QLineEdit>(purpose, name);
}

QSpinBox* makeSpin(const QString& purpose, const char* name, int least, int most, const QString& leastText) {
  auto* spin = named<QSpinBox>(purpose, name);
  spin->setRange(least, most);
  spin->setSpecialValueText(leastText);
  spin->setGroupSeparatorShown(true);
  return spin;
}

QCheckBox* makeCheck(const QString& text, const char* name) {
  auto* check = named<QCheckBox>({}, name);
  check->setText(text);
  return check;
}

QPlainTextEdit* makePlanView(const char* name) {
  auto* view =
      named<QPlainTextEdit>(QCoreApplication::translate("limno::PlanView", "The plan as TOML"), name);
  view->setReadOnly(true);
  view->setTabChangesFocus(true);
  view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  return view;
}

QList<QKeySequence> deleteKeys() {
  // QKeySequence::Delete won't do, as on X11 it includes Ctrl+D, the key of the demo.
  QList<QKeySequence> keys{QKeySequence(Qt::Key_Delete)};
#ifdef Q_OS_MACOS
  keys.prepend(QKeySequence(Qt::Key_Backspace));
#endif
  return keys;
}

void addShortcut(QWidget* widget, const QList<QKeySequence>& keys, std::function<void()> action) {
  auto* shortcut = new QShortcut(widget);
  shortcut->setKeys(keys);
  shortcut->setContext(Qt::WidgetWithChildrenShortcut);
  QObject::connect(shortcut, &QShortcut::activated, widget, std::move(action));
}

QLabel* labelFor(QWidget* control) {
  QLabel* label = makeLabel(control->accessibleName());
  label->setBuddy(control);
  return label;
}

void addField(QFormLayout* form, QWidget* control) {
  if (qobject_cast<QCheckBox*>(control) != nullptr) return form->addRow(QString(), control);
  form->addRow(labelFor(control), control);
}

QBoxLayout* row(std::initializer_list<LayoutItem> items) {
  return box(QBoxLayout::LeftToRight, items);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items) {
  return box(QBoxLayout::TopToBottom, items);
}

QWidget* boxed(QLayout* layout) {
  auto* widget = new QWidget;
  widget->setLayout(layout);
  return widget;
}

QWidget* card(QLayout* layout) {
  auto* frame = new QFrame;
  setRole(frame, Role::Card);
  layout->setContentsMargins(12, 8, 12, 8);
  frame->setLayout(layout);
  return frame;
}

QWidget* section(const QString& heading, QLayout* fields) {
  return card(column({makeLabel(heading, Role::Heading), fields, Stretch{}}));
}

QWidget* scrollable(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidget(content);
  return area;
}

QWidget* rarelyNeeded(QWidget* widget) {
  widget->setProperty(kIsRarelyNeeded, true);
  return widget;
}

void setHelp(QWidget* field, const QString& help) {
  field->setAccessibleDescription(help);
  field->setToolTip(u"<p>%1</p>"_s.arg(help.toHtmlEscaped()));
}

void keepRoomWhenHidden(QWidget* widget) {
  QSizePolicy policy = widget->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  widget->setSizePolicy(policy);
}

QSplitter* makeSplitter(const char* name, QWidget* first, int firstSize, QWidget* second, int secondSize,
                        Qt::Orientation orientation) {
  auto* splitter = named<QSplitter>({}, name);
  splitter->setOrientation(orientation);
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(12);
  splitter->addWidget(first);
  splitter->addWidget(second);
  splitter->setSizes({firstSize, secondSize});
  return splitter;
}

void refillCombo(QComboBox* combo, const std::vector<std::pair<QString, QVariant>>& items) {
  const QSignalBlocker quiet(combo);
  const QVariant chosen = combo->currentData();
  combo->clear();
  for (const auto& [text, key] : items) combo->addItem(text, key);
  combo->setCurrentIndex(std::max(0, combo->findData(chosen)));
}

std::vector<std::pair<QString, QVariant>> itemsOf(const std::vector<std::string>& names) {
  std::vector<std::pair<QString, QVariant>> items;
  items.reserve(names.size());
  for (const std::string& name : names) items.emplace_back(toQt(name), toQt(name));
  return items;
}

void chooseKey(QComboBox* combo, const std::string& key) {
  if (const int index = combo->findData(toQt(key)); index >= 0) combo->setCurrentIndex(index);
}

std::string chosenKey(const QComboBox* combo) {
  return combo->currentData().toString().toStdString();
}

}  // namespace limno
