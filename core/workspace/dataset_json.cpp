#include "workspace/dataset_json.h"

#include "base/json.h"

namespace limno {

Json importOptionsToJson(const ImportOptions& options) {
  return {{"paths", options.paths},
          {"format", options.format},
          {"limit", jsonOrNull(options.limit)},
          {"split_days", options.splitDays}};
}

ImportOptions importOptionsFromJson(const Json& json) {
  ImportOptions options;
  json.at("paths").get_to(options.paths);
  json.at("format").get_to(options.format);
  options.limit = optionalFromJson<uint64_t>(json.at("limit"));
  json.at("split_days").get_to(options.splitDays);
  return options;
}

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
            {"notes", info.notes}};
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
  if (json.contains("generator")) {
    const Json& generator = json.at("generator");
    info.generator = GeneratorChoice{generator.at("name"), generator.at("scale"), generator.at("seed")};
  } else {
    info.source = importOptionsFromJson(json.at("source"));
    json.at("source_stamp").get_to(info.sourceStamp);
  }
  return info;
}

}  // namespace limno
