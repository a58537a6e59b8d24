#include "support/loader.h"

#include <QCoreApplication>
#include <QThreadPool>

#include "support/text.h"

namespace limno {

void freeInBackground(std::function<void()> release) {
  // At the program's end, results that no one has taken outlive the pool.
  if (QThreadPool* pool = QThreadPool::globalInstance()) return pool->start(std::move(release));
  release();
}

void Loader::cancel() {
  if (superseded_) *std::exchange(superseded_, nullptr) = true;
}

void Loader::launch(BackgroundWork work) {
  // One slow load must not hold up the quick ones, however few cores there are.
  constexpr int kFewestThreads = 8;
  QThreadPool* pool = QThreadPool::globalInstance();
  pool->setMaxThreadCount(std::max(pool->maxThreadCount(), kFewestThreads));

  cancel();
  superseded_ = std::make_shared<std::atomic<bool>>(false);
  pool->start([this, superseded = superseded_, work = std::move(work)] {
    Continuation next;
    try {
      next = work(Job(*superseded));
    } catch (const std::exception& error) {
      next = [this, message = toQt(error.what())] { Q_EMIT failed(message); };
    }
    if (*superseded) return;
    // The flag is only ever set on the GUI thread, so there it proves that the loader still lives.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [this, superseded, next = std::move(next)] {
      if (*superseded) return;
      superseded_.reset();
      next();
    });
  });
}

}  // namespace limno
