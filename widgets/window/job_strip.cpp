#include "window/job_strip.h"

#include <QDesktopServices>
#include <QProgressBar>
#include <QUrl>

#include "base/clock.h"
#include "base/units.h"

namespace limno {
namespace {

constexpr int kBarSteps = 1000;

}  // namespace

JobStrip::JobStrip(Session& session) : jobs_(session.jobs()), bar_(new QProgressBar) {
  setObjectName("jobStrip");
  text_->setObjectName("jobText");
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  bar_->setAccessibleName(tr("Progress"));
  bar_->setTextVisible(false);
  bar_->setFixedWidth(240);
  open_ =
      makeButton(tr("Open"), "openResult", [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(path_)); });
  cancel_ = makeButton(tr("Cancel"), "cancelJob", [this] { jobs_.cancelCurrent(); });
  setLayout(row({Grow{text_}, timeLeftText_, bar_, open_, cancel_}));
  layout()->setContentsMargins(16, 6, 18, 6);

  connect(&jobs_, &JobQueue::changed, this, &JobStrip::showJob);
  connect(&jobs_, &JobQueue::progressed, this, &JobStrip::showProgress);
  connect(&session, &Session::notice, this, &JobStrip::showNotice);
  connect(&session, &Session::problem, this, [this] { showNotice(tr("Ready"), {}); });
  showJob();
}

void JobStrip::showJob() {
  const bool busy = jobs_.isBusy();
  cancel_->setEnabled(busy);
  bar_->setVisible(busy);
  timeLeftText_->setVisible(busy);
  open_->setVisible(!busy && !path_.isEmpty());
  if (!busy) text_->setText(notice_);
}

void JobStrip::showProgress(const QString& phase, double fraction) {
  QString text = phase.isEmpty() ? jobs_.currentTitle() : jobs_.currentTitle() + u" – "_s + phase;
  if (jobs_.waiting() > 0) text = tr("%1 (waiting after it: %2)").arg(text, QString::number(jobs_.waiting()));
  text_->setText(text);
  bar_->setRange(0, fraction < 0 ? 0 : kBarSteps);
  bar_->setValue(static_cast<int>(fraction * kBarSteps));
  const std::optional<double> left =
      timeLeft_.update(fraction < 0 ? std::nullopt : std::optional(fraction), steadySeconds());
  timeLeftText_->setText(left ? tr("about %1 left").arg(toQt(formatRoughSeconds(*left))) : QString());
}

void JobStrip::showNotice(const QString& message, const QString& path) {
  notice_ = message;
  path_ = path;
  showJob();
}

}  // namespace limno
