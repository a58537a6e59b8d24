#include "suites/sql/query_panel.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSplitter>

#include "harness/plan/plan_file.h"
#include "report/profiles/query_details.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "session/plan_confirmation.h"
#include "suites/sql/keys.h"
#include "suites/sql/profile_card.h"
#include "suites/sql/tuning/suggestions.h"
#include "support/sql_highlighter.h"
#include "support/text.h"

namespace limno {
namespace {

struct ShownQuery {
  std::string sql;
  std::vector<std::pair<std::string, ProfileCard::Content>> cards;  // each with its set-up
};

ShownQuery describeQuery(const Analysis& run, double scale, const std::string& query) {
  const std::vector<QueryDetail> details = detailsOfQuery(run, scale, query);
  std::vector<Setup> measured = setupsOfRecordedPlan(run.record.plan);
  std::erase_if(measured, [&](const Setup& setup) {
    const auto detail = std::ranges::find(details, setup.name, &QueryDetail::setup);
    return detail == details.end() || !detail->time->isUsable();
  });
  ShownQuery shown{sqlOf(details)};
  for (const QueryDetail& detail : details) {
    ProfileCard::Content content{toQt(detail.setup + ": " + detail.outcome()), toQt(detail.problem),
                                 differingRowsTable(detail)};
    if (detail.profile != nullptr) content.takeProfile(*detail.profile);
    for (const std::string& lines : content.suggestions) {
      if (std::string twin = tunedTwinAmong(measured, detail.setup, lines); !twin.empty())
        content.triedAs[lines] = std::move(twin);
    }
    shown.cards.emplace_back(detail.setup, std::move(content));
  }
  return shown;
}

}  // namespace

QueryPanel::QueryPanel(Session& session)
    : session_(session), scaleChoice_(boxed(row({labelFor(scales_), scales_}))) {
  queries_->setMinimumContentsLength(24);
  sql_->setAccessibleName(tr("SQL"));
  sql_->setPlaceholderText(tr("This run has not kept its SQL."));
  sql_->setMinimumHeight(40);
  highlightSql(sql_->document());
  cards_->setWidgetResizable(true);
  cards_->setFocusPolicy(Qt::NoFocus);
  QSplitter* splitter = makeSplitter("detailSplitter", sql_, 70, cards_, 370, Qt::Vertical);
  QLabel* note = makeParagraph(tr("The slowest come first. Each profile is of one more, untimed execution, "
                                  "with its costliest operator marked."),
                               Role::Muted);
  setLayout(column({row({labelFor(queries_), queries_, scaleChoice_, Grow{note}}), Grow{splitter}}));

  connect(scales_, &QComboBox::currentIndexChanged, this, &QueryPanel::listQueries);
  connect(queries_, &QComboBox::currentIndexChanged, this, &QueryPanel::load);
}

void QueryPanel::setRun(std::shared_ptr<const Analysis> run) {
  run_ = std::move(run);
  std::vector<std::pair<QString, QVariant>> scales;
  for (const double scale : scalesOf(*run_)) scales.emplace(scales.begin(), toQt(scaleText(scale)), scale);
  for (QComboBox* combo : {scales_, queries_}) refillCombo(combo, {});
  refillCombo(scales_, scales);
  scaleChoice_->setVisible(scales.size() > 1);
  listQueries();
}

bool QueryPanel::showQuery(double scale, const std::string& query) {
  scales_->setCurrentIndex(std::max(0, scales_->findData(scale)));
  chooseKey(queries_, query);
  return chosenKey(queries_) == query;
}

void QueryPanel::listQueries() {
  refillCombo(queries_, itemsOf(queriesByInterest(*run_, scales_->currentData().toDouble())));
  load();
}

void QueryPanel::load() {
  // The buttons on show belong to another query, or to another run.
  cards_->setWidget(new QWidget);
  loader_.start([run = run_, scale = scales_->currentData().toDouble(),
                 query = chosenKey(queries_)](const Job&) { return describeQuery(*run, scale, query); },
                [this](ShownQuery shown) {
                  sql_->setPlainText(toQt(shown.sql));
                  QBoxLayout* cards = row({});
                  for (auto& [setup, content] : shown.cards)
                    cards->addWidget(new ProfileCard(std::move(content),
                                                     [this, name = setup](const std::string& lines) {
                                                       tryLayout(name, lines);
                                                     }),
                                     1);
                  cards_->setWidget(boxed(cards));
                });
}

void QueryPanel::tryLayout(const std::string& setup, const std::string& lines) {
  try {
    // The analysis has the plan only as a report may show it, with its workers' variables starred.
    const auto listed = std::ranges::find(*session_.runs(), run_->record.id, &RunRecord::id);
    const RunRecord& record = listed == session_.runs()->end() ? run_->record : *listed;
    const Plan plan = withTunedTwin(parsePlan(record.plan, {}), setup, lines);
    // The suggestion comes from the run too, so it is reviewed. The queries are on show here already.
    Plan reviewed = plan;
    reviewed.config<SqlConfig>().queryFolder.clear();
    confirmRecordedPlan(session_, this, tr("Try this"), reviewed, [this, plan] {
      Q_EMIT session_.pageWanted(PageId::Run);
      Q_EMIT session_.notice(
          tr("The set-up %1 has the suggested layout. Press “Start the run” to measure it.")
              .arg(toQt(plan.setups.back().name)));
      Q_EMIT session_.planOffered(plan);
    });
  } catch (const InputError& error) {
    Q_EMIT session_.problem(toQt(error.what()));
  }
}

}  // namespace limno
