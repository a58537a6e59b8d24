#pragma once

#include <QScrollArea>
#include <QTabWidget>

#include "models/table_view.h"
#include "pages/install_offer.h"
#include "session/session.h"
#include "suites/sql/editing/console.h"
#include "support/message_line.h"

namespace limno {

// Asks one set-up a query, and shows the rows and the profile. It works through the session's jobs, so that
// it never disturbs a run.
class ConsolePanel : public QWidget {
  Q_OBJECT

 public:
  explicit ConsolePanel(Session& session);

  // Returns the choice of the set-up, Run and Cancel, for the page to lay out once.
  QLayout* makeTools();
  // Offers the plan's set-ups, and the ready ones.
  void setPlan(const Plan& plan);
  // The set-up is filled in here.
  void ask(ConsoleRequest request);
  void clear();
  // The rows stay on show, but are those of an earlier text, and so can no longer be kept.
  void markOutdated();

 Q_SIGNALS:
  void runWanted();
  void failed(const limno::ConsoleAnswer& answer);

 private:
  // A Try is one query's way through the jobs.
  struct Try {
    std::atomic<bool> isAbandoned = false;
    std::atomic<bool> isAtWork = false;
  };

  void addJob(const QString& title, BackgroundWork work);
  void cancel();
  void setBusy(bool busy);
  void showAnswer(const std::shared_ptr<const ConsoleAnswer>& answer, const std::string& setup);
  void keepAnswer();

  Session& session_;
  std::shared_ptr<SqlConsole> console_;
  bool isOutdated_ = false;
  bool hasEngine_ = false;
  std::shared_ptr<Try> try_;
  Plan plan_;
  std::vector<Setup> setups_;
  std::shared_ptr<const ConsoleAnswer> answer_;
  QComboBox* setup_ = makeCombo(tr("Run on"), "consoleSetup");
  QPushButton* run_;
  QPushButton* cancel_;
  QPushButton* keep_;
  InstallOffer* missing_ = new InstallOffer(session_);
  MessageLine* outcome_ = new MessageLine("consoleOutcome");
  QTabWidget* tabs_ = new QTabWidget;
  TableView* rows_ = new TableView(tr("Rows"), "consoleRows");
  QScrollArea* profile_ = new QScrollArea;
  QPlainTextEdit* sent_ = makePlanView("consoleSql");
};

}  // namespace limno
