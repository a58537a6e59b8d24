#include "search/generate/writers.h"

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/units.h"
#include "search/generate/generators.h"
#include "text/strings.h"

namespace limno {

void checkGeneratedScale(uint64_t scale) {
  if (scale == 0 || scale > kLargestGeneratedScale) {
    throw InputError(phrase("the scale must be from 1 to {}", formatCount(kLargestGeneratedScale)));
  }
}

void reportGenerated(const Job& job, uint64_t done, uint64_t scale) {
  constexpr uint64_t kRecordsBetweenReports = 4096;
  if (done % kRecordsBetweenReports != 0) return;
  job.report(phrase("Generating"), static_cast<double>(done) / static_cast<double>(scale));
}

void writeRecords(const RecordSource& source, uint64_t scale, const std::string& path, const Job& job) {
  checkGeneratedScale(scale);
  if (asciiLowered(path).ends_with(".gz")) {
    throw InputError({path}, phrase("the output is plain text, so its name must not end in .gz"));
  }
  AtomicFile file(path);
  file.write(source.head);
  std::string record;
  for (uint64_t done = 0; done < scale; ++done) {
    reportGenerated(job, done, scale);
    record.clear();
    source.appendNext(record);
    file.write(record);
  }
  file.write(source.foot);
  job.checkpoint();
  file.commit();
}

}  // namespace limno
