#pragma once

#include "base/error.h"
#include "harness/suite.h"
#include "text/strings.h"

namespace limno {

// This recorder is for checking a plan. It keeps the warnings, and throws InputError at the first problem.
class CheckRecorder : public Recorder {
 public:
  size_t add(const Sample& sample) override {
    if (!isProblem(sample.status)) return 0;
    throw InputError(
        phrase("the set-up '{}' fails at '{}': {}", excerpt(sample.setup), sample.step, sample.detail));
  }
  void revise(size_t /*place*/, const Judgement& /*judgement*/) override {}
  void warn(const std::string& warning) override { warnings.push_back(warning); }
  void addConditions(const Properties& /*conditions*/) override {}
  void addEnvironment(const Properties& /*facts*/) override {}

  std::vector<std::string> warnings;
};

}  // namespace limno
