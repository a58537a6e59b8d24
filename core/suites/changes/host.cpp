#include "suites/changes/host.h"

#include "base/json.h"
#include "capabilities/change_engine.h"
#include "harness/driver.h"
#include "harness/timing/timing.h"

namespace limno {
namespace {

class ChangesService : public HostService {
 public:
  Json start(const Setup& setup, const std::string& folder, const Job& job) override {
    engine_ = startEngine<ChangeEngine>(setup, folder, job);
    const SqlFacts facts = engine_->facts();
    return {{"version", facts.version}, {"storage", facts.storage}};
  }

  Json handle(const Json& request, const Job& job) override {
    const std::string operation = request.at("op");
    if (operation == "create") return create(request, job);
    if (operation == "ready") return getReady(request.at("changes"), job);
    if (operation == "write")
      return {{"seconds", timeOnce([&] { engine_->write(request.at("kind"), job); })}};
    if (operation == "read") return read(request.at("key"), job);
    if (operation == "keys") return {{"keys", engine_->countKeys(job)}};
    if (operation == "files") return compareFiles(job);
    throw std::logic_error("unknown request " + operation);
  }

  Engine& engine() override { return *engine_; }

 private:
  Json create(const Json& request, const Job& job) {
    const StagedTable table = tableFromJson(request.at("table"));
    return {{"settings",
             engine_->create({table.columns, table.key, request.at("partial"), request.at("bytes")}, job)}};
  }

  Json getReady(const Json& changes, const Job& job) {
    if (!changes.is_null()) engine_->takeChanges(tableFromJson(changes), job);
    bytesBefore_.clear();
    for (const StoredFile& file : engine_->files(job)) bytesBefore_[file.path] = file.bytes;
    return Json::object();
  }

  Json read(const std::vector<std::string>& key, const Job& job) {
    TableState state;
    const double seconds = timeOnce([&] { state = engine_->read(key, job); });
    return {{"seconds", seconds}, {"rows", state.rows}, {"checksum", state.checksum}};
  }

  Json compareFiles(const Job& job) {
    std::map<std::string, uint64_t> figures{{"written", 0}, {"files", 0}, {"data", 0}, {"metadata", 0}};
    for (const StoredFile& file : engine_->files(job)) {
      figures[file.isMetadata ? "metadata" : "data"] += file.bytes;
      const auto before = bytesBefore_.find(file.path);
      if (before != bytesBefore_.end() && before->second == file.bytes) continue;
      figures["written"] += file.bytes;
      ++figures["files"];
    }
    return figures;
  }

  std::unique_ptr<ChangeEngine> engine_;
  std::map<std::string, uint64_t> bytesBefore_;  // by file
};

}  // namespace

std::unique_ptr<HostService> makeChangesService(const Job& /*job*/) {
  return std::make_unique<ChangesService>();
}

}  // namespace limno
