#pragma once

#include <QComboBox>

#include "session/session.h"

namespace limno {

// Chooses one of the workspace's datasets of tables, or one of some other kinds of data. It keeps up with the
// workspace.
class DataCombo : public QComboBox {
  Q_OBJECT

 public:
  using Others = std::vector<std::pair<QString, QVariant>>;  // titles and keys

  DataCombo(Session& session, const char* name, Others others);

  // Each returns an empty text while the choice is of the other kind.
  std::string dataset() const;
  std::string other() const;
  // A dataset that the workspace lacks is listed too, so that a plan stays as it is.
  void choose(const std::string& dataset, const std::string& other = {});
  void setOthers(Others others);

 Q_SIGNALS:
  void datasetRenamed();

 private:
  Session& session_;
  Others others_;
};

}  // namespace limno
