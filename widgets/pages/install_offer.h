#pragma once

#include <QFrame>

#include "harness/missing_software.h"
#include "session/session.h"
#include "support/message_line.h"

namespace limno {

// This strip shows only while something is not installed, and then offers to install it.
class InstallOffer : public QFrame {
  Q_OBJECT

 public:
  using Search = std::function<std::vector<MissingSoftware>()>;

  explicit InstallOffer(Session& session);

  // The search runs in the background, now and after each installation.
  void lookFor(Search search);

 private:
  void look();
  void install();

  Session& session_;
  Search search_;
  std::vector<MissingSoftware> missing_;
  MessageLine* text_ = new MessageLine("missingSoftware", Role::Body);
  QPushButton* install_;
  Loader loader_;
};

}  // namespace limno
