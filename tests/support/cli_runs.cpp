#include "support/cli_runs.h"

#include "base/child_process.h"
#include "base/json.h"
#include "base/machine.h"
#include "support/graphs.h"

namespace limno {

CliTest::CliTest() {
  folder.write("toy/node.csv", kExampleNodes);
  folder.write("toy/edge.csv", kExampleEdges);
  folder.write("plan.toml", "source = 'toy'\nrepetitions = 3\nqueries.single = 1");
}

CliTest::Result CliTest::shell(const std::string& line) {
  const std::string setting =
      R"(cd "$0"; PATH="$1:$PATH"; export LIMNO_WORKSPACE="$0/workspace"; unset DISPLAY WAYLAND_DISPLAY; )";
  ChildProcess child({"sh", "-c", setting + "{ " + line + "\n} >out 2>err; echo $?", folder.path(),
                      parentFolder(siblingProgram("limno"))});
  const int exit = std::stoi(child.readLine({}).value_or("-1"));
  return {exit, readBytes(folder.path("out")), readBytes(folder.path("err"))};
}

Json CliTest::json(const std::string& line) {
  const Result result = shell(line + " --json");
  EXPECT_EQ(result.exit, 0) << line << ": " << result.err;
  return Json::parse(result.out);
}

}  // namespace limno
