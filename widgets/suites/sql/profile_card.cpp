#include "suites/sql/profile_card.h"

#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "support/message_line.h"
#include "support/text.h"

namespace limno {

void ProfileCard::Content::takeProfile(const Profile& profile) {
  findings = causesOf(profile);
  suggestions = suggestionsOf(profile);
  operators = operatorsTable(profile);
}

ProfileCard::ProfileCard(Content content, const std::function<void(const std::string&)>& tryLayout) {
  constexpr size_t kMostSuggestions = 2;
  setRole(this, Role::Card);
  setObjectName("profileCard");
  setMinimumWidth(330);
  QBoxLayout* parts = column({});
  parts->setContentsMargins(12, 8, 12, 8);
  setLayout(parts);
  if (!content.heading.isEmpty()) parts->addWidget(makeParagraph(content.heading, Role::Heading));
  if (!content.problem.isEmpty()) {
    auto* problem = new MessageLine("queryProblem");
    problem->setText(content.problem);
    parts->addWidget(problem);
  }
  const auto addTable = [&](Table table, const QString& purpose, const char* name) {
    auto* view = new TableView(purpose, name);
    view->setWidestColumn(220);
    view->setMinimumHeight(110);
    view->setEmptyText(tr("There is no profile."));
    if (!table.columns.empty() && table.columns.back().numeric) view->setWideColumn(0);
    view->setTable(std::move(table));
    parts->addWidget(view, 1);
  };
  if (!content.differingRows.rows.empty())
    addTable(std::move(content.differingRows), tr("The first rows that differ"), "differingRows");
  if (!content.operators.rows.empty()) {
    QLabel* findings = content.findings.empty() ? makeParagraph(tr("Nothing stands out."), Role::Muted)
                                                : makeParagraph(linesToQt(content.findings));
    findings->setObjectName("findings");
    parts->addWidget(findings);
  }
  content.suggestions.resize(std::min(content.suggestions.size(), kMostSuggestions));
  for (const std::string& lines : content.suggestions) {
    QBoxLayout* suggestion = row({});
    const auto tried = content.triedAs.find(lines);
    if (tryLayout && tried == content.triedAs.end()) {
      QPushButton* button = makeButton(tr("Try this"), "tryLayout", [=] { tryLayout(lines); }, Role::Primary);
      button->setToolTip(tr("Opens the plan with one more set-up, which has this layout"));
      suggestion->addWidget(button);
    }
    suggestion->addWidget(
        makeParagraph(tried == content.triedAs.end()
                          ? tr("Suggested layout: %1").arg(toQt(lines))
                          : tr("Tried in this run, as %1: %2").arg(toQt(tried->second), toQt(lines)),
                      Role::Muted),
        1);
    parts->addLayout(suggestion);
  }
  addTable(std::move(content.operators), tr("Operators"), "operators");
}

}  // namespace limno
