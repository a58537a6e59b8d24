#include "suites/stream/capture/report_file.h"

#include <utility>

#include "base/clock.h"

namespace limno {

std::optional<std::string> ReportFile::receive(int milliseconds) {
  readOn();
  if (reports_.empty()) {
    sleepSeconds(milliseconds / 1e3);
    return {};
  }
  std::string report = std::move(reports_.front());
  reports_.pop_front();
  return report;
}

void ReportFile::dropUnfinishedReport() {
  readOn();
  unfinished_.clear();
}

void ReportFile::readOn() {
  for (std::string more; std::getline(file_, more);) {
    unfinished_ += more;
    if (!file_.eof()) reports_.push_back(std::exchange(unfinished_, {}));
  }
  file_.clear();
}

}  // namespace limno
