#include "report/engine_tables.h"

#include "harness/suite.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<Tool> allTools() {
  std::vector<Tool> tools;
  for (const Suite& suite : suites()) tools.insert(tools.end(), suite.tools.begin(), suite.tools.end());
  return tools;
}

EngineState stateOf(const Tool& tool) {
  return {std::string(tool.name), tool.storage, tool.access, tool.readiness()};
}

EngineState stateOf(const Setup& setup) {
  const Driver& driver = driverOf(setup);
  EngineState state{setup.name, setup.has("format") ? "disk" : driver.storage, driver.access,
                    driver.readiness(setup), driver.needsServer};
  std::vector<std::string> remarks;
  if (!state.readiness.detail.empty()) remarks.push_back(state.readiness.detail);
  if (driver.needsServer) remarks.push_back(phrase("for your own server"));
  if (!driver.notYetRunAgainst.empty())
    remarks.push_back(phrase("protocol tested, not yet run against {}", driver.notYetRunAgainst));
  state.readiness.detail = joined(remarks, "; ");
  for (const Offer& offer : driver.offers) {
    if (!state.readiness.ready || offer.terms.readiness == nullptr) continue;
    if (const Readiness more = offer.terms.readiness(setup); !more.ready)
      state.readiness.detail += "; " + more.detail;
  }
  return state;
}

}  // namespace

std::vector<std::string> installableNames() {
  std::vector<std::string> names = namesOf(readySetups());
  for (const Tool& tool : allTools()) names.emplace_back(tool.name);
  return names;
}

std::vector<EngineState> engineStates() {
  std::vector<EngineState> states;
  for (const Setup& setup : readySetups()) states.push_back(stateOf(setup));
  for (const Tool& tool : allTools()) states.push_back(stateOf(tool));
  return states;
}

Table enginesTable(const std::vector<EngineState>& states) {
  Table table{{{phrase("Engine")},
               {phrase("Ready")},
               {phrase("Version")},
               {phrase("Holds its data")},
               {phrase("Details")}}};
  for (const auto& [name, storage, access, readiness, needsServer] : states) {
    const std::string yes = needsServer ? phrase("with a server") : phrase("yes");
    table.rows.push_back({name, readiness.ready ? yes : phrase("no"), readiness.version,
                          access.empty() ? "" : holdingText(storage, access), readiness.detail});
  }
  return table;
}

std::vector<FormatUse> formatUses() {
  std::vector<FormatUse> uses;
  for (const Driver& driver : drivers()) {
    for (const std::string& format : driver.formats) {
      // These two name a database's own tables, which are no format of a lake.
      if (format != "native" && format != "postgres")
        uses.push_back({std::string(driver.name), format,
                        driver.writerOf == nullptr ? std::string(driver.name) : driver.writerOf(format)});
    }
  }
  return uses;
}

Table formatsTable() {
  const std::vector<FormatUse> uses = formatUses();
  Table table{{{phrase("Format")}, {phrase("Read by")}, {phrase("Written by")}}};
  std::map<std::string, std::array<std::vector<std::string>, 2>> byFormat;
  for (const auto& [engine, format, writer] : uses) {
    auto& [readers, writers] = byFormat[format];
    readers.push_back(engine);
    if (std::ranges::count(writers, writer) == 0) writers.push_back(writer);
  }
  for (const auto& [format, engines] : byFormat)
    table.rows.push_back({format, joined(engines[0], ", "), joined(engines[1], ", ")});
  return table;
}

bool isTool(std::string_view name) {
  return std::ranges::count(allTools(), name, &Tool::name) > 0;
}

EngineState installNamed(const std::string& name, const std::string& version, const Job& job) {
  const std::vector<Tool> tools = allTools();
  std::vector<std::string> known = namesOf(namedSetups());
  std::ranges::copy(namesOf(tools), std::back_inserter(known));
  placeOfName(name, known, phrase("unknown engine '{}'", excerpt(name)));
  if (const auto tool = std::ranges::find(tools, name, &Tool::name); tool != tools.end()) {
    tool->install(version, job);
    return stateOf(*tool);
  }
  Setup setup = readySetup(name);
  setup.version = version;
  installEngine(setup, job);
  return stateOf(setup);
}

}  // namespace limno
