#pragma once

#include "harness/install/installation.h"
#include "support/runs.h"

namespace limno {

class RealStream : public RunTest {
 protected:
  static double figureOf(const RecordedRun& run, const std::string& setup, const std::string& metric) {
    const auto isWanted = [&](const Sample& sample) {
      return sample.setup == setup && sample.metric == metric;
    };
    // A stream's totals come after its figures over time.
    const auto found = std::find_if(run.samples.rbegin(), run.samples.rend(), isWanted);
    if (found == run.samples.rend())
      throw std::logic_error("no " + metric + " in " + detailsOf(run) + run.record.error);
    return found->value.value();
  }

  // Returns the manual's example with one function replaced. The example's own is called `real`.
  std::string exampleWith(const std::string& name, const std::string& body,
                          const std::string& signature = "apply(database, columns, event, ingest)") {
    const std::string function = signature.substr(0, signature.find('('));
    const std::string script =
        folder.write(name + ".py",
                     fmt::format("import sys, time\nsys.path.append('{0}')\nimport sqlite_system as example\n"
                                 "real = example.{1}\ndef {2}:\n    {3}\nexample.{1} = {1}\nexample.main()\n",
                                 projectFile("docs/stream"), function, signature, body));
    return fmt::format("[[setup]]\nname = '{}'\ncommand = ['{}', '-B', '{}']\n", name,
                       Installation("duckdb-stream", pinnedVersion("duckdb")).path("bin/python"), script);
  }

  const std::string tinyPlan = "suite = 'stream'\nwarmups = 0\nscale_factor = 0.01\n";
  const std::string asItIs = "real(database, columns, event, ingest)";
};

}  // namespace limno
