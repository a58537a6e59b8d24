#include "report/export/report.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/scale_charts.h"
#include "report/compare/change_views.h"
#include "report/compare/comparison_tables.h"
#include "report/decision.h"
#include "report/export/csv_report.h"
#include "report/export/html_report.h"
#include "report/export/json_report.h"
#include "report/export/markdown.h"
#include "report/export/report_files.h"
#include "report/export/run_page.h"
#include "report/export/summary_report.h"
#include "report/profiles/profile_tables.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<Chart> withoutEmpty(std::vector<Chart> charts) {
  std::erase_if(charts, [](const Chart& chart) { return chart.series.empty(); });
  return charts;
}

std::vector<Section> sectionsOf(const Analysis& run) {
  std::vector<Section> sections = viewsOf(run.record).sections(run);
  for (Section& section : sections) section.charts = withoutEmpty(std::move(section.charts));
  std::erase_if(sections, [](const Section& section) { return section.table.rows.empty(); });
  return sections;
}

// With more runs than this, the report is a trend, and only the last run gets its evidence and charts.
constexpr size_t kMostRunsInFull = 10;

Table runsTable(const std::vector<Analysis>& runs) {
  Table table{{{phrase("Run"), true},
               {phrase("Started")},
               {phrase("Label")},
               {phrase("Status")},
               {phrase("Answer")}}};
  for (const Analysis& run : runs) {
    const RunRecord& record = run.record;
    table.rows.push_back({std::to_string(record.id), record.started, record.label,
                          runStatusTitle(record.status), headlineOf(run)});
    if (hasProblem(record)) table.raiseAlarm(3);
  }
  return table;
}

class Report {
 public:
  Report(const std::vector<Analysis>& runs, std::string folder)
      : runs_(runs),
        folder_(std::move(folder)),
        inFull_(std::span(runs).last(runs.size() > kMostRunsInFull ? 1 : runs.size())) {
    // Exported runs from different workspaces may share an id.
    std::multiset<int64_t> ids;
    for (const Analysis& run : inFull_) {
      ids.insert(run.record.id);
      const size_t twins = ids.count(run.record.id);
      const std::string prefix =
          fmt::format("run-{}{}-", run.record.id, twins > 1 ? fmt::format(".{}", twins) : "");
      sections_.push_back(sectionsOf(run));
      for (Section& section : sections_.back()) {
        for (Chart& chart : section.charts) chart.id = (runs.size() > 1 ? prefix : "") + chart.id;
      }
    }
    if (runs.size() == 2 && whyIncomparable(runs[0].record, runs[1].record).empty()) {
      comparison_ = compareRuns(runs[0], runs[1]);
      jointCharts_ = withoutEmpty(comparisonCharts(*comparison_, runs[0], runs[1]));
    }
    if (runs.size() > 2) {
      jointCharts_ = withoutEmpty(trendCharts(runs));
      std::erase_if(jointCharts_, [](const Chart& chart) { return chart.x.categories.size() < 2; });
    }
  }

  void checkPaths(const OutputGuard& guard) const {
    for (const char* name : {kReportPage, kSummaryPage, kReportJson, kSamplesCsv, kSummaryCsv})
      guard.check(joinPath(folder_, name), isReportFile);
    for (const Chart& chart : allCharts()) {
      for (const char* ending : kChartFileEndings)
        guard.check(joinPath(folder_, chart.id + ending), isReportFile);
    }
  }

  ReportFiles write(const ChartDrawer& draw, const Job& job) {
    job.report(phrase("Writing tables"));
    // If writing stops halfway, an earlier report's page must not vouch for a mix of old and new files.
    HtmlPage unfinished(phrase("Limno report"));
    unfinished.paragraph(phrase("This report was not finished. Write it again."));
    writeFileAtomically(joinPath(folder_, kReportPage), unfinished.text());
    writeSamplesCsv(runs_, add(kSamplesCsv));
    writeSummaryCsv(runs_, add(kSummaryCsv));
    writeFileAtomically(add(kReportJson), json());
    writeFileAtomically(add(kSummaryPage), markdown());
    job.report(phrase("Drawing charts"));
    drawCharts(draw, job);
    writeFileAtomically(add(kReportPage), html());
    return files_;
  }

 private:
  std::string add(const std::string& name) { return files_.paths.emplace_back(joinPath(folder_, name)); }

  std::vector<Chart> allCharts() const {
    std::vector<Chart> all = jointCharts_;
    for (const std::vector<Section>& sections : sections_) {
      for (const Section& section : sections)
        all.insert(all.end(), section.charts.begin(), section.charts.end());
    }
    return all;
  }

  void drawCharts(const ChartDrawer& draw, const Job& job) {
    const std::vector<Chart> all = allCharts();
    try {
      draw(all, folder_, job);
    } catch (const ChartsUnavailable& reason) {
      files_.whyNoCharts = phrase("the report has no charts: {}", reason.what());
      return;
    }
    for (const Chart& chart : all) {
      for (const char* ending : kChartFileEndings) add(chart.id + ending);
    }
  }

  std::string json() const {
    Json json{{"runs", Json::array()}};
    for (const Analysis& run : runs_) {
      Profiles profiles;
      for (const Profile& profile : run.profiles) profiles.push_back(&profile);
      Json& entry = json["runs"].emplace_back(analysisJson(run));
      entry["profiles"] = profilesJson(profiles);
      entry["queries"] = Json::array();
      for (const AskedQuery& asked : run.queries) entry["queries"].push_back(askedQueryToJson(asked));
    }
    if (comparison_) json["comparison"] = comparisonJson(*comparison_);
    return jsonText(json, 2) + '\n';
  }

  std::string comparisonTitle() const {
    return phrase("{} against {}", runTitle(runs_[1].record), runTitle(runs_[0].record));
  }

  std::string markdown() const {
    std::vector<std::string> parts;
    if (comparison_)
      parts.push_back(
          fmt::format("## {}\n\n{}", markdownText(comparisonTitle()), markdownList(verdictOf(*comparison_))));
    for (const Analysis& run : inFull_) parts.push_back(summaryMarkdown(run));
    return std::string(kSummaryMark) + joined(parts, "\n");
  }

  std::string html() const {
    HtmlPage page(phrase("Limno report"));
    if (comparison_) {
      const std::vector<std::string> verdict = verdictOf(*comparison_);
      page.heading(comparisonTitle(), 2);
      page.emphasized(verdict.front());
      page.list({verdict.begin() + 1, verdict.end()});
      addPictures(jointCharts_, page);
      page.table(comparisonTable(*comparison_));
      if (!comparison_->differences.empty()) page.table(differencesTable(*comparison_));
    } else if (runs_.size() > 2) {
      page.heading(phrase("Trend"), 2);
      addPictures(jointCharts_, page);
      page.folded(phrase("The {} runs", formatCount(runs_.size())), [&] { page.table(runsTable(runs_)); });
      if (inFull_.size() < runs_.size())
        page.paragraph(phrase("Only the last run follows in full. The CSV and JSON files have them all."));
    }
    for (size_t place = 0; place < inFull_.size(); ++place) {
      addDecision(inFull_[place], page);
      addEvidence(
          inFull_[place], sections_[place],
          [&](const std::vector<Chart>& charts) { addPictures(charts, page); }, page);
    }
    if (!files_.whyNoCharts.empty()) page.paragraph(files_.whyNoCharts);
    return page.text();
  }

  void addPictures(const std::vector<Chart>& charts, HtmlPage& page) const {
    if (!files_.whyNoCharts.empty()) return;
    std::vector<std::pair<std::string, std::string>> pictures;
    pictures.reserve(charts.size());
    for (const Chart& chart : charts)
      pictures.emplace_back(chart.title, MappedFile(joinPath(folder_, chart.id + ".svg")).bytes());
    page.pictures(pictures);
  }

  const std::vector<Analysis>& runs_;
  std::string folder_;
  std::span<const Analysis> inFull_;
  std::vector<std::vector<Section>> sections_;  // for each of those
  std::vector<Chart> jointCharts_;
  std::optional<Comparison> comparison_;
  ReportFiles files_;
};

}  // namespace

ReportFiles writeReport(const std::vector<Analysis>& runs, const std::string& folder, const ChartDrawer& draw,
                        const Job& job, const OutputGuard& guard) {
  Report report(runs, folder);
  report.checkPaths(guard);
  return report.write(draw, job);
}

}  // namespace limno
