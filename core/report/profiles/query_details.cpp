#include "report/profiles/query_details.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<const SummaryRow*> timesByInterest(const Analysis& run, double scale) {
  std::vector<const SummaryRow*> rows;
  for (const SummaryRow& row : run.summary) {
    if (isQueryTime(row) && row.key.scale == scale) rows.push_back(&row);
  }
  std::ranges::stable_sort(rows, std::greater<>(), [](const SummaryRow* row) {
    return std::pair(isProblem(row->status) ? row->status : Status::Ok,
                     row->isUsable() ? row->median.value : 0);
  });
  return rows;
}

}  // namespace

std::string QueryDetail::outcome() const {
  return time->isUsable() ? formatSeconds(time->median.value) : statusTitle(time->status);
}

std::vector<std::string> queriesByInterest(const Analysis& run, double scale) {
  std::vector<std::string> names;
  for (const SummaryRow* row : timesByInterest(run, scale)) {
    if (std::ranges::count(names, row->key.group) == 0) names.push_back(row->key.group);
  }
  return names;
}

std::vector<QueryDetail> detailsOfQuery(const Analysis& run, double scale, const std::string& query) {
  std::vector<QueryDetail> details;
  for (const SummaryRow* row : timesByInterest(run, scale)) {
    if (row->key.group != query) continue;
    QueryDetail& detail = details.emplace_back(QueryDetail{
        .setup = row->key.setup, .time = row, .profile = profileOf(run, row->key.setup, scale, query)});
    for (const AskedQuery& asked : run.queries) {
      if (asked.query == query && asked.setup == detail.setup && asked.scale == scale) detail.asked = &asked;
    }
    for (const size_t place : row->samples) {
      if (row->status != Status::Ok && run.samples[place].status == row->status)
        detail.problem = run.samples[place].detail;
    }
  }
  return details;
}

std::string sqlOf(const std::vector<QueryDetail>& details) {
  std::map<std::string, std::vector<std::string>> setupsByText;
  for (const QueryDetail& detail : details) {
    if (detail.asked != nullptr)
      setupsByText[std::string(trimmed(detail.asked->sql))].push_back(detail.setup);
  }
  std::vector<std::string> texts;
  texts.reserve(setupsByText.size());
  for (const auto& [sql, setups] : setupsByText)
    texts.push_back(
        setupsByText.size() == 1 ? sql : fmt::format("-- {}\n{}", singleLine(joined(setups, ", ")), sql));
  return printable(joined(texts, "\n\n"));
}

Table differingRowsTable(const QueryDetail& detail) {
  Table table{{{phrase("Only in")}}};
  if (detail.asked == nullptr || !isProblem(detail.time->status)) return table;
  const AskedQuery& asked = *detail.asked;
  for (const std::string& column : asked.columns) table.columns.push_back({column});
  const auto add = [&](const std::string& side, const AskedQuery::Rows& rows) {
    for (const std::vector<std::string>& values : rows) {
      std::ranges::copy(values, std::back_inserter(table.rows.emplace_back(1, side)));
      table.rows.back().resize(table.columns.size());
    }
  };
  add(asked.setup, asked.extraRows);
  add(asked.against.empty() ? phrase("the expected result") : asked.against, asked.missingRows);
  return table;
}

}  // namespace limno
