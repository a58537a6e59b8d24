#include "workspace/dataset_json.h"

#include "base/json.h"

namespace limno {
namespace {

Json importOptionsToJson(const ImportOptions& options) {
  return {{"paths", options.paths},
          {"format", options.format},
          {"limit", jsonOrNull(options.limit)},
          {"split_days", options.splitDays},
          {"header", jsonOrNull(options.header)},
          {"index_base", jsonOrNull(options.indexBase)},
          {"links", options.links}};
}

ImportOptions importOptionsFromJson(const Json& json) {
  ImportOptions options;
  json.at("paths").get_to(options.paths);
  json.at("format").get_to(options.format);
  options.limit = optionalFromJson<uint64_t>(json.at("limit"));
  json.at("split_days").get_to(options.splitDays);
  options.header = optionalFromJson<bool>(json.at("header"));
  options.indexBase = optionalFromJson<int>(json.at("index_base"));
  json.at("links").get_to(options.links);
  return options;
}

}  // namespace

Json datasetInfoToJson(const DatasetInfo& info) {
  Json json{{"format", info.format},
            {"nodes", info.nodes},
            {"edges", info.edges},
            {"keywords", info.keywords},
            {"records", info.records},
            {"radius", info.radius},
            {"fingerprint", info.fingerprint},
            {"created", info.created},
            {"warnings", Json::array()},
            {"notes", info.notes},
            {"links", Json::array()}};
  for (const auto& [from, to, references] : info.links)
    json["links"].push_back({{"from", from}, {"to", to}, {"references", references}});
  for (const Warning& warning : info.warnings) {
    json["warnings"].push_back({{"cause", warning.cause},
                                {"count", warning.count},
                                {"file", warning.first.file},
                                {"line", warning.first.line}});
  }
  if (info.generator) {
    json["generator"] = {
        {"name", info.generator->name}, {"scale", info.generator->scale}, {"seed", info.generator->seed}};
  } else {
    json["source"] = importOptionsToJson(info.source);
    json["source_stamp"] = info.sourceStamp;
    if (!info.tableKeys.empty()) json["table_keys"] = info.tableKeys;
  }
  return json;
}

DatasetInfo datasetInfoFromJson(const Json& json) {
  DatasetInfo info;
  json.at("format").get_to(info.format);
  json.at("nodes").get_to(info.nodes);
  json.at("edges").get_to(info.edges);
  json.at("keywords").get_to(info.keywords);
  json.at("records").get_to(info.records);
  json.at("radius").get_to(info.radius);
  json.at("fingerprint").get_to(info.fingerprint);
  json.at("created").get_to(info.created);
  json.at("notes").get_to(info.notes);
  for (const Json& warning : json.at("warnings")) {
    info.warnings.push_back(
        {warning.at("cause"), warning.at("count"), {warning.at("file"), warning.at("line")}});
  }
  for (const Json& link : json.at("links"))
    info.links.push_back({link.at("from"), link.at("to"), link.at("references")});
  if (json.contains("generator")) {
    const Json& generator = json.at("generator");
    info.generator = GeneratorChoice{generator.at("name"), generator.at("scale"), generator.at("seed")};
  } else {
    info.source = importOptionsFromJson(json.at("source"));
    json.at("source_stamp").get_to(info.sourceStamp);
    info.tableKeys = json.value("table_keys", "");
  }
  return info;
}

}  // namespace limno
