#pragma once

#include <QFrame>

#include <map>

#include "harness/samples/profile.h"
#include "models/table_view.h"
#include "support/controls.h"

namespace limno {

// Shows what one set-up made of a query: its findings, and its operators with the costliest marked.
class ProfileCard : public QFrame {
  Q_OBJECT

 public:
  struct Content {
    QString heading;
    QString problem;
    Table differingRows;
    std::vector<std::string> findings;
    std::vector<std::string> suggestions;
    std::map<std::string, std::string> triedAs;  // the set-up of the run that has a suggested layout already
    Table operators;

    // Any thread may call this.
    void takeProfile(const Profile& profile);
  };

  // Without `tryLayout`, the suggestions have no button.
  ProfileCard(Content content, const std::function<void(const std::string& lines)>& tryLayout);
};

}  // namespace limno
