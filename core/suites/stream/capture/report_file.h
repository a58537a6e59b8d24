#pragma once

#include <deque>
#include <fstream>

#include "suites/stream/transport.h"

namespace limno {

// A job that has no broker appends its reports to this file, one a line.
class ReportFile : public Outlet {
 public:
  // The file must exist.
  explicit ReportFile(const std::string& path) : file_(path) {}

  std::optional<std::string> receive(int milliseconds) override;
  void dropUnfinishedReport() override;

 private:
  void readOn();

  std::ifstream file_;
  std::deque<std::string> reports_;
  std::string unfinished_;
};

}  // namespace limno
