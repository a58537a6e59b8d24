#include <gtest/gtest.h>

#include <QApplication>

#include "support/language.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("Limno");
  limno::installLanguage("en");
  // A model that breaks Qt's rules, or a connection that can't be made, only warns.
  qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
    const bool ofThePlatform = message.startsWith("This plugin does not support") ||
                               message.contains("XDG_RUNTIME_DIR") ||
                               message.startsWith("Populating font family aliases");
    if (type != QtDebugMsg && type != QtInfoMsg && !ofThePlatform) ADD_FAILURE() << message.toStdString();
  });
  return RUN_ALL_TESTS();
}
