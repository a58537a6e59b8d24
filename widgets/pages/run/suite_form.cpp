#include "pages/run/suite_form.h"

#include <QFormLayout>

#include "harness/suite.h"
#include "suites/changes/changes_form.h"
#include "suites/changes/keys.h"
#include "suites/keyword/keyword_form.h"
#include "suites/sql/sql_form.h"
#include "suites/stream/keys.h"
#include "suites/stream/stream_form.h"

namespace limno {
namespace {

KeyFields fieldsFor(Plan defaults) {
  return KeyFields(findSuite(defaults.suite).keys(defaults), defaults.suite + ".");
}

}  // namespace

SuiteForm::SuiteForm(const std::string& suite) : KeyFields(fieldsFor(emptyPlan(suite))) {}

SuiteForm* SuiteForm::make(const std::string& suite, Session& session) {
  const std::map<std::string, std::function<SuiteForm*()>> ownForms{
      {kKeywordSuite, [&] { return new KeywordForm(session); }},
      {kSqlSuite, [&] { return new SqlForm(session); }},
      {kChangesSuite, [&] { return new ChangesForm(session); }},
      {kStreamSuite, [] { return new StreamForm; }}};
  if (ownForms.contains(suite)) return ownForms.at(suite)();
  auto* plain = new SuiteForm(suite);
  if (!plain->keyNames().empty())
    plain->setLayout(
        column({Grow{section(toQt(findSuite(suite).title()), plain->addOtherFields(new QFormLayout))}}));
  return plain;
}

void SuiteForm::setPlan(Plan plan) {
  showKeys(findSuite(plan.suite).keys(plan));
}

void SuiteForm::fillIn(Plan& plan) const {
  readKeys(findSuite(plan.suite).keys(plan));
}

}  // namespace limno
