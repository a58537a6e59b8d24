#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

#include "base/job.h"

namespace limno {

// Runs on a background thread and gives back what is then to be done on the GUI thread. It may outlive
// whoever started it, so the part in the background must use only what it captured by value.
using Continuation = std::function<void()>;
using BackgroundWork = std::function<Continuation(const Job&)>;

// Shares something that takes long to free, and has a background thread do that.
void freeInBackground(std::function<void()> release);
template <class T>
std::shared_ptr<const T> sharedInBackground(T value) {
  return {new T(std::move(value)), [](const T* owned) { freeInBackground([owned] { delete owned; }); }};
}

// Fetches something for a view in the background. Starting again, or destroying the loader, cancels the work
// before and drops its result.
class Loader : public QObject {
  Q_OBJECT

 public:
  explicit Loader(QObject* parent = nullptr) : QObject(parent) {}
  ~Loader() override { cancel(); }

  // Calls done(work(job)).
  template <class Work, class Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](const Job& job) -> Continuation {
      auto result = std::make_shared<decltype(work(job))>(work(job));
      return [result, done] { done(std::move(*result)); };
    });
  }

  void cancel();
  bool isBusy() const { return superseded_ != nullptr; }

 Q_SIGNALS:
  void failed(const QString& message);

 private:
  void launch(BackgroundWork work);

  std::shared_ptr<std::atomic<bool>> superseded_;
};

}  // namespace limno
