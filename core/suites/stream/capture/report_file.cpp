#include "suites/stream/capture/report_file.h"

#include <utility>

#include "base/clock.h"

namespace limno {

std::optional<std::string> ReportFile::receive(int milliseconds) {
  std::string more;
  std::getline(file_, more);
  unfinished_ += more;
  if (!file_.eof()) return std::exchange(unfinished_, {});
  file_.clear();
  sleepSeconds(milliseconds / 1e3);
  return {};
}

}  // namespace limno
