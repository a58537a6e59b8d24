#include "suites/stream/hosted_system.h"

#include "base/json.h"
#include "harness/driver.h"
#include "harness/plan/sql_file.h"
#include "text/strings.h"

namespace limno {

HostedSystem::HostedSystem(const SuiteContext& context, const Setup& setup,
                           const std::vector<StagedTable>& tables)
    : timeout_(context.plan.timeout),
      secrets_(setup),
      host_(std::in_place, context, setup, [&](const Json& reply) {
        facts_ = {.version = reply.at("version"),
                  .storage = reply.at("storage"),
                  .sql = setup.sql.empty() ? "" : SqlFile::of(setup, "").hash()};
      }) {
  Json request{{"op", "load"}};
  for (const StagedTable& table : tables) request["tables"].push_back(tableToJson(table));
  host_->tell(request, loadTimeout());
}

std::string HostedSystem::quoted(const std::string& words) const {
  return shortened(singleLine(secrets_.hiddenIn(words)), 2500);
}

void HostedSystem::begin(const StreamTask& task) {
  host_->tell({{"op", "begin"}, {"task", taskToJson(task)}}, loadTimeout());
}

void HostedSystem::check() {
  host_->tell({{"op", "check"}}, timeout_);
}

void HostedSystem::end() {
  host_->tell({{"op", "end"}}, loadTimeout());
}

}  // namespace limno
