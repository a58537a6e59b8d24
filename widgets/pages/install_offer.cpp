#include "pages/install_offer.h"

#include "report/wording.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {

InstallOffer::InstallOffer(Session& session)
    : session_(session),
      install_(makeButton(tr("Install"), "installMissing", [this] { install(); }, Role::Primary)) {
  setRole(this, Role::Card);
  setLayout(row({Grow{text_}, install_}));
  layout()->setContentsMargins(12, 4, 4, 4);
  hide();
  connect(&session, &Session::enginesChanged, this, &InstallOffer::look);
  connect(&session.jobs(), &JobQueue::changed, this,
          [this] { install_->setEnabled(!session_.jobs().isBusy()); });
  // What is wrong with the plan itself is told elsewhere.
  connect(&loader_, &Loader::failed, this, &QWidget::hide);
}

void InstallOffer::lookFor(Search search) {
  search_ = std::move(search);
  look();
}

void InstallOffer::look() {
  if (!search_) return;
  loader_.start([search = search_](const Job&) { return search(); },
                [this](std::vector<MissingSoftware> missing) {
                  missing_ = std::move(missing);
                  QString text = tr("Not installed yet: %1.").arg(toQt(listText(namesOf(missing_))));
                  for (const MissingSoftware& software : missing_) {
                    if (!software.install) text += u'\n' + toQt(software.cause);
                  }
                  text_->setText(text);
                  install_->setVisible(std::ranges::any_of(
                      missing_, [](const MissingSoftware& one) { return static_cast<bool>(one.install); }));
                  setVisible(!missing_.empty());
                });
}

void InstallOffer::install() {
  for (const MissingSoftware& software : missing_) {
    if (!software.install) continue;
    session_.jobs().add(tr("Installing %1").arg(toQt(software.name)),
                        [software, session = &session_](const Job& job) -> Continuation {
                          software.install(job);
                          return [session, name = toQt(software.name)] {
                            Q_EMIT session->notice(tr("%1 is installed.").arg(name));
                            Q_EMIT session->enginesChanged();
                          };
                        });
  }
}

}  // namespace limno
