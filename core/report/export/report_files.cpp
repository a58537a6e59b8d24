#include "report/export/report_files.h"

#include <fmt/format.h>

#include <filesystem>

#include "base/mapped_file.h"
#include "base/paths.h"

namespace limno {
namespace {

bool startHolds(const std::string& path, std::string_view mark) {
  constexpr size_t kStartBytes = 2048;
  return std::filesystem::is_regular_file(path) &&
         MappedFile(path).bytes().substr(0, kStartBytes).find(mark) != std::string_view::npos;
}

std::string bigEndian(uint32_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

// Only a chart's SVG names Limno as its maker. A PNG or PDF must lie beside it and have the chart's size.
bool isChartFile(std::filesystem::path path) {
  const std::string ending = path.extension();
  if (ending == ".png" && !startHolds(path, "IHDR" + bigEndian(kChartWidth * kPngDensity) +
                                                bigEndian(kChartHeight * kPngDensity)))
    return false;
  if (ending == ".pdf" &&
      MappedFile(path).bytes().find(fmt::format("/MediaBox [0 0 {}", kChartWidth)) == std::string_view::npos)
    return false;
  return startHolds(path.replace_extension(".svg"), fmt::format("<desc>{}</desc>", kSvgDescription));
}

}  // namespace

bool isReportFile(const std::string& path) {
  const std::string name = fileName(path);
  if (name == kReportPage) return startHolds(path, "<title>Limno");
  if (name == kSummaryPage) return startHolds(path, kSummaryMark);
  if (name == kReportJson) return startHolds(path, "\"runs\": [") && startHolds(path, "\"run\": ");
  if (name == kSamplesCsv) return startHolds(path, "run,suite,setup,engine,scale,step,group,query_number,");
  if (name == kSummaryCsv) return startHolds(path, "run,suite,setup,engine,scale,step,group,phase,");
  return isChartFile(path);
}

}  // namespace limno
