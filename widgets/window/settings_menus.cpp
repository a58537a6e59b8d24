#include "window/settings_menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

#include "base/machine.h"
#include "support/language.h"
#include "support/text.h"
#include "support/theme.h"

namespace limno {
namespace {

constexpr const char* kThemeSetting = "theme";

class Menus {
  Q_DECLARE_TR_FUNCTIONS(limno::Menus)
};

// Adds a menu of values for one setting, of which the first is the default.
void addChoices(QMenu* menu, const char* setting, const std::vector<std::pair<QString, QString>>& choices,
                const std::function<void()>& onChange) {
  auto* group = new QActionGroup(menu);
  const QString saved = QSettings().value(setting).toString();
  for (const auto& choice : choices) {
    QAction* action = menu->addAction(choice.first, menu, [=] {
      QSettings().setValue(setting, choice.second);
      onChange();
    });
    action->setObjectName(QString::fromLatin1(setting) + u'-' + choice.second);
    action->setCheckable(true);
    action->setChecked(group->actions().isEmpty() || choice.second == saved);
    group->addAction(action);
  }
}

void showAbout(QWidget* parent, const QString& workspace) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, Menus::tr("About Limno"), {}, QMessageBox::Close, parent);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setIconPixmap(iconNamed(u"limno"_s).pixmap(64));
  box->setTextFormat(Qt::PlainText);
  box->setText(Menus::tr("Limno %1, a benchmarking workbench for data lakes.\n\nWorkspace: %2\n\nThis "
                         "program uses Qt Charts, and so is bound by the GPL, "
                         "version 3. The German text is model-translated.")
                   .arg(toQt(limnoVersion()), workspace));
  box->open();
}

}  // namespace

void applySavedTheme() {
  const QString saved = QSettings().value(kThemeSetting).toString();
  ThemeChoice choice = ThemeChoice::System;
  if (saved == u"light") choice = ThemeChoice::Light;
  if (saved == u"dark") choice = ThemeChoice::Dark;
  applyTheme(choice);
}

void addSettingsMenus(QMenu* menu, Session& session) {
  const std::pair<QString, QString> ofSystem{Menus::tr("As the &system"), u"system"_s};
  addChoices(menu->addMenu(Menus::tr("&Theme")), kThemeSetting,
             {ofSystem, {Menus::tr("&Light"), u"light"_s}, {Menus::tr("&Dark"), u"dark"_s}}, applySavedTheme);
  std::vector choices{ofSystem};
  for (const auto& [code, ownName] : languages()) choices.emplace_back(ownName, code);
  addChoices(menu->addMenu(Menus::tr("&Language")), kLanguageSetting, choices, [&session] {
    Q_EMIT session.notice(Menus::tr("The language changes when Limno is next started."));
  });
}

void addAboutAction(QMenu* menu, const Session& session) {
  menu->addAction(Menus::tr("&About Limno"), menu,
                  [menu, workspace = toQt(session.workspace().root())] {
                    showAbout(menu->parentWidget()->window(), workspace);
                  })
      ->setMenuRole(QAction::AboutRole);
}

}  // namespace limno
