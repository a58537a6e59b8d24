#include "session/autosave.h"

namespace limno {

Autosave::Autosave(Session& session, Continuation saveChanges)
    : session_(session), saveChanges_(std::move(saveChanges)) {
  pause_.setSingleShot(true);
  pause_.setInterval(500);
  pause_.callOnTimeout([this] { saveNow(); });
}

void Autosave::noteChange() {
  hasChanges_ = true;
  pause_.start();
}

void Autosave::saveNow() {
  if (hasChanges_) saveChanges_();
}

void Autosave::save(std::function<void(const Workspace&)> write, Continuation then, Continuation ifFailed) {
  pause_.stop();
  hasChanges_ = false;
  ++*savesUnderWay_;
  session_.update(
      [write = std::move(write), underWay = savesUnderWay_](const Workspace& workspace) {
        write(workspace);
        --*underWay;
      },
      std::move(then),
      [this, ifFailed = std::move(ifFailed)] {
        --*savesUnderWay_;
        hasChanges_ = true;  // The next occasion tries again.
        if (ifFailed) ifFailed();
      });
}

}  // namespace limno
