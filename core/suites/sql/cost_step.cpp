#include "suites/sql/cost_step.h"

#include <algorithm>

#include "report/profiles/findings.h"
#include "suites/sql/metrics.h"

namespace limno {
namespace {

constexpr double kSecondsAnHour = 3600;
constexpr double kHoursAMonth = 730;

class CostRecorder {
 public:
  CostRecorder(const SqlStage& stage, const Setup& setup, const ScannedBytes& scanned)
      : stage_(stage), setup_(setup), scanned_(scanned) {}

  void record() {
    // Recording moves the samples, so these are copies.
    std::vector<Sample> times;
    std::vector<Sample> totals;
    for (const Sample& sample : stage_.recorder.samples()) {
      if (sample.setup != setup_.name || sample.scale != stage_.scale || sample.phase != Phase::Measured)
        continue;
      if (sample.step == kLoadStep && sample.group.empty() && sample.metric == "size")
        tableBytes_ = sample.value;
      if (sample.step == kQueryStep && sample.metric == "time" && sample.value) times.push_back(sample);
      if (sample.step == kQueryStep && sample.metric == "total" && sample.value) totals.push_back(sample);
    }
    for (const Sample& time : times) add(time, costOf(time.value.value_or(0), bytesOf(time.group)));
    for (Sample& total : totals) {
      const std::optional<double> cost = costOf(total.value.value_or(0), bytesOfWorkload());
      add(total, cost);
      addMonth(std::move(total), cost);
    }
  }

 private:
  std::optional<double> bytesOf(const std::string& query) const {
    const auto found = scanned_.find({setup_.name, query});
    return found == scanned_.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<double> bytesOfWorkload() const {
    double bytes = 0;
    for (const SqlQuery& query : stage_.queries) {
      const std::optional<double> more = bytesOf(query.name);
      if (!more) return {};
      bytes += query.draw == 1 ? *more : 0;
    }
    return bytes;
  }

  std::optional<double> costOf(double seconds, std::optional<double> bytes) const {
    const Price& price = setup_.price;
    if (price.perTerabyteScanned > 0 && !bytes) {
      stage_.recorder.warn(
          phrase("{} has a price for scanning, but no cost where a profile doesn't tell the bytes read",
                 setup_.name));
      return {};
    }
    return price.perHour.value_or(0) * seconds / kSecondsAnHour +
           price.perTerabyteScanned.value_or(0) * bytes.value_or(0) / 1e12;
  }

  void addMonth(Sample total, std::optional<double> costOfWorkload) {
    const std::optional<double> workloads = stage_.context.plan.config<SqlConfig>().workloadsPerMonth;
    const double storagePrice = setup_.price.perGigabyteMonth.value_or(0);
    if (storagePrice > 0 && !workloads)
      stage_.recorder.warn(phrase("'per_gb_month' counts only with the plan's 'workloads_per_month'"));
    if (!workloads) return;
    const bool lacksSize = storagePrice > 0 && !tableBytes_;
    if (lacksSize)
      stage_.recorder.warn(
          phrase("{} has no cost for a month, as the size of its tables is unknown", setup_.name));
    if (*workloads * total.value.value_or(0) > kHoursAMonth * kSecondsAnHour)
      stage_.recorder.warn(phrase(
          "{} would need more than a month for a month's workloads, one query at a time", setup_.name));
    total.step = kMonthStep;
    add(total, costOfWorkload && !lacksSize ? std::optional(*workloads * *costOfWorkload +
                                                            storagePrice * tableBytes_.value_or(0) / 1e9)
                                            : std::nullopt);
  }

  void add(const Sample& time, std::optional<double> cost) {
    Sample sample = withFigure(time, kCost, cost);
    // Without these, it is not counted as another answer.
    sample.queryNumber = 0;
    sample.facts.clear();
    if (!cost) sample.take({Status::Unsupported, sample.checkedBy, phrase("Limno can't see this figure")});
    stage_.recorder.add(sample);
  }

  const SqlStage& stage_;
  const Setup& setup_;
  const ScannedBytes& scanned_;
  std::optional<double> tableBytes_;
};

}  // namespace

std::optional<double> bytesScannedIn(const Profile& profile) {
  const bool isWhole = std::ranges::all_of(
      profile.operators, [](const Operator& node) { return node.table.empty() || node.bytesRead; });
  return isWhole ? sumOf(profile, &Operator::bytesRead) : std::nullopt;
}

void recordCosts(const SqlStage& stage, const ScannedBytes& scanned) {
  for (const Setup& setup : sweptSetups(stage.context.plan)) {
    if (setup.price != Price()) CostRecorder(stage, setup, scanned).record();
  }
}

}  // namespace limno
