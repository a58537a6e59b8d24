#include <algorithm>

#include "base/json.h"
#include "base/machine.h"
#include "base/receipts.h"
#include "base/units.h"
#include "cli/commands.h"
#include "report/datasets/dataset_tables.h"
#include "search/generate/generators.h"
#include "search/ingest/graph_export.h"
#include "text/strings.h"
#include "workspace/dataset_json.h"
#include "workspace/datasets.h"
#include "workspace/fetch/fetch.h"

namespace limno {
namespace {

constexpr const char* kExportedGraph = "exported graph";

Json datasetJson(const DatasetInfo& info) {
  Json json{{"name", info.name}, {"bytes", info.bytes}};
  json.update(info.problem.empty() ? datasetInfoToJson(info) : Json{{"problem", info.problem}});
  return json;
}

Json histogramJson(const Histogram& histogram, const char* valueName, const char* countName) {
  Json rows = Json::array();
  for (const auto& [value, count] : histogram.counts)
    rows.push_back({{valueName, value}, {countName, count}});
  return rows;
}

Json statisticsJson(const DatasetInfo& info, const GraphStatistics& statistics) {
  Json json{{"name", info.name},
            {"format", info.format},
            {"nodes", info.nodes},
            {"edges", info.edges},
            {"keywords", info.keywords},
            {"components", statistics.componentSizes.total()},
            {"regions", statistics.regionSizes.total()},
            {"radius", statistics.radius},
            {"bytes", info.bytes},
            {"fingerprint", info.fingerprint},
            {"kinds", Json::object()},
            {"hubs", Json::array()},
            {"top_keywords", Json::array()},
            {"degrees", histogramJson(statistics.degrees, "degree", "nodes")},
            {"component_sizes", histogramJson(statistics.componentSizes, "nodes", "components")},
            {"region_sizes", histogramJson(statistics.regionSizes, "nodes", "regions")}};
  for (const auto& [name, nodes] : statistics.kinds) json["kinds"][name] = nodes;
  for (const auto& hub : statistics.hubs)
    json["hubs"].push_back(
        {{"node", hub.node}, {"kind", hub.kind}, {"label", hub.label}, {"degree", hub.degree}});
  for (const auto& keyword : statistics.topKeywords) {
    json["top_keywords"].push_back(
        {{"keyword", keyword.text}, {"occurrences", keyword.occurrences}, {"nodes", keyword.nodes}});
  }
  return json;
}

// The JSON gets `more` besides the dataset's fields.
void importAndTell(const Invocation& call, const ImportOptions& options, const std::string& name,
                   Json more = Json::object()) {
  const auto [dataset, replaced] = importDataset(call.workspace(), options, name, call.job);
  const DatasetInfo& info = dataset.info;
  for (const std::string& note : info.notes) call.console.note(note);
  for (const Warning& warning : info.warnings) call.console.warn(warning.text());
  if (replaced) call.console.note(fmt::format("replaced the earlier dataset '{}'", info.name));
  if (call.arguments.json) {
    more.update(datasetJson(info));
    call.console.printJson(more);
  } else {
    call.console.print(fmt::format("Imported '{}' ({}): {} nodes, {} edges, {} keywords\n", info.name,
                                   info.format, formatCount(info.nodes), formatCount(info.edges),
                                   formatCount(info.keywords)));
    if (!info.links.empty())
      call.console.print("\n" + tableText(linksTable(info.links, true)) +
                         "\nTo correct a link, import again with --link TABLE.COLUMN=TABLE.KEY, or --link "
                         "TABLE.COLUMN= for none.\n");
  }
}

void listCatalog(const Invocation& call, const std::vector<PublicSource>& catalog) {
  Json list = Json::array();
  std::string text;
  for (const PublicSource& source : catalog) {
    list.push_back(
        {{"name", source.name}, {"title", source.title}, {"url", source.url}, {"terms", source.terms}});
    text += fmt::format("{}: {}\n  {}\n  {}\n", source.name, singleLine(source.title), singleLine(source.url),
                        singleLine(source.terms));
  }
  if (call.arguments.json) return call.console.printJson({{"sources", list}});
  call.console.print(text);
}

// Files that hold this very output are left alone, so a script can generate and import them again and again.
void generateUnlessPresent(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Generator& generator = findGenerator(arguments.name);
  const std::string kind = "generated " + arguments.name;
  const std::string output = fmt::format("{}, scale {}, seed {}, version {}.", kind, arguments.scale,
                                         arguments.seed, limnoVersion());
  const std::vector<std::string> files = generator.filesAt(arguments.out);
  if (std::ranges::all_of(files, [&](const std::string& file) { return hasReceipt(file, output); })) return;
  const OutputGuard guard = call.outputGuard();
  for (const std::string& file : files) guard.checkByReceipt(file, kind);
  generator.checkRoom(arguments.scale, arguments.out);
  generator.write(arguments.scale, arguments.seed, arguments.out, call.job);
  for (const std::string& file : files) addReceipt(file, output);
}

}  // namespace

Exit importCommand(const Invocation& call) {
  importAndTell(call, call.arguments.import, call.arguments.name);
  return Exit::Done;
}

Exit fetchCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const std::vector<PublicSource> catalog = loadCatalog(arguments.catalog);
  if (arguments.name.empty()) {
    listCatalog(call, catalog);
    return Exit::Done;
  }
  const PublicSource source = findSource(catalog, arguments.name);
  if (!source.terms.empty()) call.console.note("terms: " + singleLine(source.terms));
  const auto [path, downloaded, verified] =
      fetchSource(call.workspace(), source, {arguments.proxy, arguments.again}, call.job);
  if (!downloaded) call.console.note("it was downloaded before; --again downloads it anew");
  if (downloaded && !verified) call.console.note("the catalog has no checksum for it");
  const Json fetched{{"path", path}, {"downloaded", downloaded}, {"verified", verified}};
  if (!arguments.noImport) {
    importAndTell(call, {.paths = {path}, .limit = arguments.import.limit},
                  nameForSource(call.workspace(), source.name, {path}), fetched);
  } else if (arguments.json) {
    call.console.printJson(fetched);
  } else {
    call.console.print(printable(fmt::format("The download is {}.\n", path)));
  }
  return Exit::Done;
}

Exit generateCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  generateUnlessPresent(call);
  return call.print({{"generator", arguments.name},
                     {"scale", arguments.scale},
                     {"seed", arguments.seed},
                     {"path", arguments.out}},
                    fmt::format("Wrote {} at scale {} to {}\n", arguments.name, formatCount(arguments.scale),
                                arguments.out));
}

Exit datasetsCommand(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  std::string done;
  if (!arguments.remove.empty()) {
    removeDataset(call.workspace(), arguments.remove);
    done = fmt::format("Deleted the dataset '{}'. Its runs and its source files stay.", arguments.remove);
  }
  if (!arguments.rename.empty()) {
    renameDataset(call.workspace(), arguments.rename.at(0), arguments.rename.at(1));
    done = fmt::format("Renamed the dataset '{}' to '{}'.", arguments.rename.at(0), arguments.rename.at(1));
  }

  Json list = Json::array();
  Table table{{{"Name"},
               {"Format"},
               {"Nodes", true},
               {"Edges", true},
               {"Keywords", true},
               {"Radius", true},
               {"Size", true},
               {"Imported"}}};
  for (const DatasetInfo& info : listDatasets(call.workspace())) {
    list.push_back(datasetJson(info));
    if (info.problem.empty()) {
      table.rows.push_back({info.name, info.format, formatCount(info.nodes), formatCount(info.edges),
                            formatCount(info.keywords), std::to_string(info.radius),
                            formatBytes(static_cast<double>(info.bytes)), info.created});
    } else {
      table.rows.push_back({info.name, "unreadable"});
      call.console.warn(info.problem);
    }
  }
  if (!done.empty()) return call.print({{"datasets", list}}, singleLine(done) + '\n');
  return call.print({{"datasets", list}}, list.empty()
                                              ? "There are no datasets. Add one with 'limno import PATH'.\n"
                                              : tableText(table));
}

Exit statsCommand(const Invocation& call) {
  constexpr size_t kListed = 10;
  const auto [info, graph] = openDataset(call.workspace(), call.arguments.name, call.job);
  const int radius = chooseRadius(graph, info.radius, call.arguments.radius, call.job).radius;
  const GraphStatistics statistics =
      describeGraph(graph, buildRegionIndex(graph, radius, call.job), kListed, call.job);
  if (call.arguments.json) {
    call.console.printJson(statisticsJson(info, statistics));
  } else {
    call.console.print(fmt::format("{}\nDegrees\n{}\nHubs\n{}\nCommonest keywords\n{}",
                                   tableText(datasetFiguresTable(info, statistics)),
                                   tableText(degreesTable(statistics)), tableText(hubsTable(statistics)),
                                   tableText(topKeywordsTable(statistics))));
  }
  return Exit::Done;
}

Exit exportCommand(const Invocation& call) {
  const auto [info, graph] = openDataset(call.workspace(), call.arguments.name, call.job);
  const OutputGuard guard = call.outputGuard();
  for (const std::string& file : graphFilesIn(call.arguments.out)) guard.checkByReceipt(file, kExportedGraph);
  const std::vector<std::string> files = exportGraph(graph, info.radius, call.arguments.out, call.job);
  for (const std::string& file : files) addReceipt(file, kExportedGraph);
  return call.print({{"name", info.name}, {"nodes", info.nodes}, {"edges", info.edges}, {"files", files}},
                    printable(fmt::format("Wrote {}.\n", joined(files, ", "))));
}

}  // namespace limno
