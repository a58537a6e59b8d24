#include "support/job_queue.h"

#include "base/error.h"
#include "support/text.h"

namespace limno {

JobQueue::~JobQueue() {
  cancelCurrent();
  thread_.waitForDone();
}

void JobQueue::add(const QString& title, BackgroundWork work) {
  jobs_.push_back({title, std::move(work)});
  if (jobs_.size() == 1) startFirst();
  Q_EMIT changed();
}

void JobQueue::cancelAll() {
  if (isBusy()) jobs_.resize(1);
  cancelCurrent();
}

void JobQueue::startFirst() {
  cancelFlag_ = false;
  Q_EMIT progressed({}, -1);
  thread_.start([this, entry = jobs_.front()] {
    const Job job(cancelFlag_, [this](const Progress& progress) {
      QMetaObject::invokeMethod(
          this, [this, progress] { Q_EMIT progressed(toQt(progress.phase), progress.fraction.value_or(-1)); },
          Qt::QueuedConnection);
    });
    Continuation next;
    try {
      next = entry.work(job);
    } catch (const Canceled&) {
      next = [this, title = entry.title] { Q_EMIT canceled(title); };
    } catch (const std::exception& error) {
      next = [this, message = toQt(error.what())] { Q_EMIT failed(message); };
    }
    QMetaObject::invokeMethod(
        this, [this, next = std::move(next)] { finishFirst(next); }, Qt::QueuedConnection);
  });
}

void JobQueue::finishFirst(const Continuation& next) {
  jobs_.pop_front();
  if (isBusy()) startFirst();
  next();
  Q_EMIT changed();
}

}  // namespace limno
