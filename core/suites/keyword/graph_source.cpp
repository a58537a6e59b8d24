#include "suites/keyword/graph_source.h"

#include <algorithm>

#include "base/paths.h"
#include "search/ingest/detection.h"
#include "text/strings.h"
#include "workspace/dataset_file.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

GraphSource generated(GeneratorChoice generator, const SuiteContext& context) {
  const std::vector<double>& scales = context.plan.scales;
  if (!scales.empty()) generator.scale = std::min(generator.scale, static_cast<uint64_t>(scales.back()));
  return {{.paths = {generateInto(context.scratchFolder, generator, context.job.quiet())},
           .limit = generator.scale}};
}

PlanSource ofDataset(const std::string& name, const SuiteContext& context) {
  const std::string path = NamedStore::ofDatasets(context.workspace).existingPath(name);
  const DatasetInfo info = readDatasetInfo(path);
  if (info.generator) return {generated(*info.generator, context), name};
  if (stampOfFiles(info.source.paths) == info.sourceStamp) return {{info.source}, name};
  return {{.datasetFile = path},
          name,
          {phrase("the files of the dataset '{}' have changed or are gone, so its saved graph is used and no "
                  "import is timed",
                  name)}};
}

}  // namespace

GraphSource GraphSource::upTo(std::optional<uint64_t> records) const {
  GraphSource part = *this;
  if (records) part.files.limit = std::min(*records, files.limit.value_or(*records));
  return part;
}

Imported GraphSource::load(const Job& job) const {
  if (importsFiles()) return importData(files, job);
  const auto [info, graph] = readDatasetFile(datasetFile, job);
  if (!files.limit || *files.limit >= info.records) return {graph, info.format, info.radius, info.records};
  const Format* format = findFormat(info.format);
  if (format == nullptr || format->nodesWithin == nullptr) {
    throw InputError(
        phrase("a dataset of the format '{}' can't be cut to a scale without its files, which have changed "
               "or are gone; import it again, or run without scales",
               info.format));
  }
  return {firstNodes(graph, format->nodesWithin(graph, *files.limit), job), info.format, info.radius,
          *files.limit};
}

PlanSource findPlanSource(const SuiteContext& context) {
  constexpr uint64_t kUsualGeneratedScale = 8000;
  const Plan& plan = context.plan;
  if (!plan.data.dataset.empty()) return ofDataset(plan.data.dataset, context);
  if (!plan.data.generator.empty()) {
    const uint64_t scale =
        plan.scales.empty() ? kUsualGeneratedScale : static_cast<uint64_t>(plan.scales.back());
    return {generated({plan.data.generator, scale, plan.seed}, context), "generated " + plan.data.generator};
  }
  if (plan.data.sources.empty()) {
    throw InputError(phrase(
        "the plan names no data: give it a source, dataset or generate key, or run it with --source FILE"));
  }
  std::vector<std::string> names;
  std::ranges::transform(plan.data.sources, std::back_inserter(names), fileName);
  return {{{.paths = plan.data.sources,
            .format = plan.data.format,
            .splitDays = plan.data.splitDays,
            .header = plan.data.header,
            .indexBase = plan.data.indexBase,
            .links = plan.data.links}},
          shortened(joined(names, ", "), 100)};
}

}  // namespace limno
