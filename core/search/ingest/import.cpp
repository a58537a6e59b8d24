#include "search/ingest/import.h"

#include <algorithm>

#include "search/ingest/detection.h"
#include "text/strings.h"

namespace limno {

Imported importData(const ImportOptions& options, const Job& job) {
  if (options.limit == 0U) throw InputError(phrase("the limit must be 1 or more"));
  return importDetected(detectInput(options.paths, options.format, job), options, job);
}

Imported importDetected(const Detection& detection, const ImportOptions& options, const Job& job) {
  ImportContext context{options, job, Warnings(options.strict)};
  for (const Part& part : detection.parts) {
    for (const InputFile& file : part.files) context.totalBytes += file.bytes;
  }
  for (const SkippedFile& file : detection.skipped) {
    context.notes.push_back(phrase("skipped {}: {}", file.name, file.reason));
  }

  Imported imported{.format = detection.formatName(), .radius = kLargestRadius};
  for (const Part& part : detection.parts) {
    context.records = 0;
    context.radius = part.format->radius;
    part.format->read(part.files, context);
    imported.radius = std::min(imported.radius, context.radius);
    imported.records = std::max(imported.records, context.records);
  }
  if (context.graph.nodeCount() == 0) {
    const auto& warnings = context.warnings.all();
    const std::string problem = phrase("holds no records of the format '{}'", imported.format);
    throw InputError({joined(options.paths, ", ")},
                     warnings.empty() ? problem : problem + "; " + warnings[0].text());
  }

  if (context.columns.empty() && !options.links.empty())
    throw InputError(phrase("links are given, but there are no tables"));

  job.report(phrase("Building the graph"));
  imported.graph = context.graph.finish(job);
  imported.warnings = context.warnings.all();
  imported.notes = std::move(context.notes);
  imported.columns = std::move(context.columns);
  imported.links = std::move(context.links);
  return imported;
}

}  // namespace limno
