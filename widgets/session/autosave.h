#pragma once

#include <QTimer>

#include <atomic>

#include "session/session.h"

namespace limno {

// An Autosave knows whether an editor has changes that are not saved, and has them saved once the typing
// pauses.
class Autosave {
 public:
  // `saveChanges` is to call save().
  Autosave(Session& session, Continuation saveChanges);

  void noteChange();
  void discardChanges() { hasChanges_ = false; }
  bool isSaved() const { return !hasChanges_ && *savesUnderWay_ == 0; }
  // Does nothing if there are no changes.
  void saveNow();
  // Calls `write` in the background. If that fails, the changes count as not saved again.
  void save(std::function<void(const Workspace&)> write, Continuation then, Continuation ifFailed);

 private:
  Session& session_;
  Continuation saveChanges_;
  QTimer pause_;
  bool hasChanges_ = false;
  std::shared_ptr<std::atomic<int>> savesUnderWay_ = std::make_shared<std::atomic<int>>(0);
};

}  // namespace limno
