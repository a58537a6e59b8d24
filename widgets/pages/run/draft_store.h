#pragma once

#include <QThreadPool>

#include "harness/plan/plan.h"
#include "workspace/workspace.h"

namespace limno {

// Keeps the Run page's plan of each suite in the workspace, without its secrets. A draft is a convenience, so
// one that can't be written or read is passed over.
class DraftStore {
 public:
  struct Draft {
    Plan plan;
    bool isEdited = false;  // since it was last saved or run
  };

  explicit DraftStore(Workspace workspace);

  std::vector<Draft> load() const;
  void saveInBackground(const Draft& draft);

 private:
  Workspace workspace_;
  QThreadPool writer_;
};

}  // namespace limno
