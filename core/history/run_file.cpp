#include "history/run_file.h"

#include <map>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "history/history.h"
#include "history/shareable_run.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

constexpr const char* kVersionKey = "limno_run";
constexpr int kVersion = 1;

// These two functions call visit(name, field) for each field that goes into JSON without conversion.
template <class Record, class Visit>
void forEachRecordField(Record& record, const Visit& visit) {
  visit("run", record.id);
  visit("status", record.status);
  visit("label", record.label);
  visit("note", record.note);
  visit("started", record.started);
  visit("finished", record.finished);
  visit("suite", record.suite);
  visit("data", record.data);
  visit("scale_name", record.scaleName);
  visit("plan_name", record.planName);
  visit("plan", record.plan);
  visit("environment", record.environment);
  visit("conditions", record.conditions);
  visit("warnings", record.warnings);
  visit("error", record.error);
}

template <class SampleType, class Visit>
void forEachSampleField(SampleType& sample, const Visit& visit) {
  visit("setup", sample.setup);
  visit("engine", sample.engine);
  visit("scale", sample.scale);
  visit("step", sample.step);
  visit("group", sample.group);
  visit("query_number", sample.queryNumber);
  visit("query", sample.query);
  visit("repetition", sample.repetition);
  visit("x_name", sample.xName);
  visit("metric", sample.metric);
  visit("unit", sample.unit);
  visit("checked_by", sample.checkedBy);
  visit("detail", sample.detail);
  visit("facts", sample.facts);
}

Json sampleToJson(const Sample& sample) {
  Json json;
  forEachSampleField(sample, [&](const char* name, const auto& field) { json[name] = field; });
  json["phase"] = phaseName(sample.phase);
  json["status"] = statusName(sample.status);
  json["trial"] = sample.trial;
  json["x"] = jsonOrNull(sample.x);
  json["value"] = jsonOrNull(sample.value);
  return json;
}

Sample sampleFromJson(const Json& json) {
  Sample sample;
  forEachSampleField(sample, [&](const char* name, auto& field) { json.at(name).get_to(field); });
  sample.phase = parsePhase(json.at("phase").get<std::string>());
  sample.status = parseStatus(json.at("status").get<std::string>());
  sample.trial = json.value("trial", 1);
  sample.x = optionalFromJson<double>(json.at("x"));
  sample.value = optionalFromJson<double>(json.at("value"));
  return sample;
}

RecordedRun runFromJson(const Json& json) {
  if (json.at(kVersionKey) > kVersion) throw InputError(phrase("was written by a newer version of Limno"));
  RecordedRun run;
  forEachRecordField(run.record,
                     [&](const char* name, auto& field) { json.at("record").at(name).get_to(field); });
  checkRunStatus(run.record.status);
  checkLabel(run.record.label);
  for (const Json& sample : json.at("samples")) run.samples.push_back(sampleFromJson(sample));
  for (const Json& profile : json.value("profiles", Json::array()))
    run.profiles.push_back(profileFromJson(profile));
  for (const Json& asked : json.value("queries", Json::array()))
    run.queries.push_back(askedQueryFromJson(asked));
  return run;
}

// Two runs that started in the same second are the same if this is.
uint64_t contentHashOf(RecordedRun run) {
  run = shareable(std::move(run));
  uint64_t hash = hashBytes(run.record.plan);
  for (const Sample& sample : run.samples) hash = hashBytes(jsonText(sampleToJson(sample)), hash);
  return hash;
}

}  // namespace

Json recordToJson(const RunRecord& record) {
  Json json;
  forEachRecordField(record, [&](const char* name, const auto& field) { json[name] = field; });
  return json;
}

void writeRunFile(const RecordedRun& recorded, const std::string& path) {
  const RecordedRun run = shareable(recorded);
  AtomicFile file(path);
  file.write(fmt::format("{{\"{}\": {},\n\"record\": {}", kVersionKey, kVersion,
                         jsonText(recordToJson(run.record), 2)));
  const auto writeList = [&](const char* name, const auto& items, const auto& toJson) {
    file.write(fmt::format(",\n\"{}\": [", name));
    for (std::string_view separator = "\n"; const auto& item : items) {
      file.write(std::exchange(separator, ",\n"));
      file.write(jsonText(toJson(item)));
    }
    file.write("\n]");
  };
  writeList("samples", run.samples, sampleToJson);
  writeList("profiles", run.profiles, profileToJson);
  writeList("queries", run.queries, askedQueryToJson);
  file.write("}\n");
  file.commit();
}

bool isRunFile(const std::string& path) {
  constexpr size_t kHeadBytes = 32;
  return MappedFile(path).bytes().substr(0, kHeadBytes).find(enclosedIn(kVersionKey, '"')) !=
         std::string::npos;
}

RecordedRun readRunFile(const std::string& path) {
  constexpr size_t kLargestFile = 2'000'000'000;
  const std::string text = readTextFile(path, kLargestFile);
  try {
    return runFromJson(Json::parse(text));
  } catch (const Json::exception&) {
    throw InputError({path}, phrase("is not an exported run, or is damaged"));
  } catch (const InputError& error) {
    throw InputError({path}, error.what());
  }
}

std::vector<int64_t> importRunFiles(const Workspace& workspace, const std::vector<std::string>& paths) {
  std::vector<RecordedRun> runs;
  std::ranges::transform(paths, std::back_inserter(runs), readRunFile);
  if (runs.empty()) return {};
  History history(workspace, History::Access::Create);
  std::multimap<std::string, RunRecord> unhashed;  // by their start
  for (const RunRecord& record : history.runs()) unhashed.emplace(record.started, record);
  std::map<std::pair<std::string, uint64_t>, int64_t> known;
  std::vector<int64_t> ids;
  for (const RecordedRun& run : runs) {
    const std::string& started = run.record.started;
    while (const auto rival = unhashed.extract(started))
      known[{started, contentHashOf({rival.mapped(), history.samples(rival.mapped().id)})}] =
          rival.mapped().id;
    const auto [entry, isNew] = known.try_emplace({started, contentHashOf(run)});
    if (isNew) entry->second = history.insertWhole(run);
    ids.push_back(entry->second);
  }
  return ids;
}

RecordedRun loadRunOrFile(const Workspace& workspace, const std::string& reference) {
  const History history(workspace);
  const bool looksLikeFile =
      pathExists(reference) || reference.find('/') != std::string::npos || reference.ends_with(".json");
  return looksLikeFile && !history.lookUp(reference) ? readRunFile(reference) : history.load(reference);
}

}  // namespace limno
