#include "base/json.h"
#include "cli/commands.h"
#include "history/run_file.h"
#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "report/profiles/query_details.h"
#include "report/wording.h"
#include "suites/sql/query_folder.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string rawText(const Profiles& profiles) {
  std::string text;
  for (const Profile* profile : profiles)
    text += fmt::format("{}\n\n{}\n\n", singleLine(profile->setup), trimmed(profile->raw));
  return text;
}

std::string queryText(const Analysis& run, const Profiles& profiles) {
  std::string text = tableText(profileTotalsTable(run, profiles)) + '\n';
  for (const Profile* profile : profiles) {
    for (const std::string& finding : findingsOf(*profile))
      text += singleLine(profile->setup + ": " + finding) + '\n';
  }
  for (const Profile* profile : profiles) {
    Table operators = operatorsTable(*profile);
    operators.columns.front().title = profile->setup;
    for (std::vector<std::string>& row : operators.rows) row.back() = shortened(row.back(), 60);
    text += '\n' + tableText(operators);
  }
  const std::vector<QueryDetail> details =
      detailsOfQuery(run, profiles.front()->scale, profiles.front()->query);
  for (const QueryDetail& detail : details) {
    if (const Table rows = differingRowsTable(detail); !rows.rows.empty()) text += '\n' + tableText(rows);
  }
  if (const std::string sql = sqlOf(details); !sql.empty()) text += '\n' + sql + '\n';
  return text;
}

}  // namespace

Exit explainCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Analysis run = analyze(loadRunOrFile(call.workspace(), arguments.name));
  if (run.profiles.empty())
    throw InputError(fmt::format(
        "{} has no profiles; a run of the sql suite takes them, unless its plan has 'profiles = false'",
        runTitle(run.record)));
  const double scale = arguments.scaleFactor.value_or(run.profiles.back().scale);
  const std::vector<std::string> queries = profiledQueries(run);
  const auto query = std::ranges::find_if(
      queries, [&](const std::string& name) { return namesQuery(arguments.query, name); });
  if (!arguments.query.empty() && query == queries.end())
    throw InputError(withSuggestion(fmt::format("the run has no profile of '{}'", excerpt(arguments.query)),
                                    arguments.query, queries));
  const Profiles profiles = profilesOf(run, scale, arguments.query.empty() ? "" : *query);
  if (profiles.empty())
    throw InputError(fmt::format("the run has no such profile at scale {}", scaleText(scale)));
  const std::string heading =
      titleAt(arguments.query.empty() ? "What slows the queries" : *query, run.record, scale);
  const std::string text = arguments.query.empty() ? tableText(findingsTable(run, profiles, profiles.size()))
                           : arguments.raw         ? rawText(profiles)
                                                   : queryText(run, profiles);
  return call.print({{"run", run.record.id}, {"profiles", profilesJson(profiles)}},
                    printable(singleLine(heading) + "\n\n" + text));
}

}  // namespace limno
