#include "report/export/csv_report.h"

#include <fmt/format.h>

#include "base/atomic_file.h"
#include "base/units.h"
#include "text/delimited.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string cell(const std::string& text) {
  return csvField(text);
}

std::string cell(const std::optional<double>& number) {
  return number ? exactNumber(*number) : "";
}

template <std::integral T>
std::string cell(T number) {
  return fmt::format("{}", number);
}

template <class... Values>
std::string line(const Values&... values) {
  return joined({cell(values)...}, ",") + '\n';
}

}  // namespace

void writeSamplesCsv(std::span<const Analysis> runs, const std::string& path) {
  AtomicFile file(path);
  file.write(
      "run,suite,setup,engine,scale,step,group,query_number,query,phase,repetition,x_name,x,metric,unit,"
      "value,status,checked_by,outlier,detail,trial\n");
  for (const auto& [record, samples, summary, profiles, queries] : runs) {
    std::vector<bool> outliers(samples.size());
    for (const SummaryRow& row : summary) {
      for (const size_t place : row.outliers) outliers[place] = true;
    }
    for (size_t place = 0; place < samples.size(); ++place) {
      const Sample& sample = samples[place];
      const std::string queryNumber = sample.queryNumber > 0 ? std::to_string(sample.queryNumber) : "";
      file.write(line(record.id, record.suite, sample.setup, sample.engine, sample.scale, sample.step,
                      sample.group, queryNumber, sample.query, phaseName(sample.phase), sample.repetition,
                      sample.xName, sample.x, sample.metric, sample.unit, sample.value,
                      statusName(sample.status), sample.checkedBy, static_cast<bool>(outliers[place]),
                      sample.detail, sample.trial));
    }
  }
  file.commit();
}

void writeSummaryCsv(std::span<const Analysis> runs, const std::string& path) {
  AtomicFile file(path);
  file.write(
      "run,suite,setup,engine,scale,step,group,phase,x,metric,unit,n,median,low,high,max,status,checked_by,x_"
      "name,p99,outliers\n");
  for (const Analysis& run : runs) {
    for (const SummaryRow& row : run.summary) {
      const SummaryKey& key = row.key;
      file.write(line(run.record.id, run.record.suite, key.setup, key.engine, key.scale, key.step, key.group,
                      phaseName(key.phase), key.x, key.metric, row.unit, row.n,
                      row.ifCounted(row.median.value), row.ifBounded(row.median.low),
                      row.ifBounded(row.median.high), row.ifCounted(row.max), statusName(row.status),
                      row.checkedBy, row.xName, row.p99, row.outliers.size()));
    }
  }
  file.commit();
}

}  // namespace limno
