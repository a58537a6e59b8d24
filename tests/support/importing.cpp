#include "support/importing.h"

#include "base/parallel.h"

namespace limno {
namespace {

std::string withoutFolder(std::string text, const std::string& folder) {
  for (size_t at = text.find(folder + "/"); at != std::string::npos; at = text.find(folder + "/"))
    text.erase(at, folder.size() + 1);
  return text;
}

struct Outcome {
  Imported imported;
  std::string error;
};

Outcome attempt(const ImportOptions& options, const std::string& folder) {
  Outcome outcome;
  try {
    outcome.imported = importData(options);
  } catch (const InputError& error) {
    outcome.error = withoutFolder(error.what(), folder);
  }
  for (Warning& warning : outcome.imported.warnings)
    warning.first.file = withoutFolder(warning.first.file, folder);
  for (std::string& note : outcome.imported.notes) note = withoutFolder(note, folder);
  return outcome;
}

}  // namespace

Imported importFiles(const Files& files, ImportOptions options) {
  const TempFolder folder;
  for (const auto& [name, bytes] : files) folder.write(name, bytes);
  options.paths = {files.size() == 1 ? folder.path(files.begin()->first) : folder.path()};
  Outcome whole = attempt(options, folder.path());
  for (const size_t chunkBytes : {1, 7, 64}) {
    options.chunkBytes = chunkBytes;
    runWithThreads(3, [&] {
      const Outcome cut = attempt(options, folder.path());
      EXPECT_EQ(cut.error, whole.error) << "in chunks of " << chunkBytes;
      EXPECT_EQ(describeNodes(cut.imported.graph), describeNodes(whole.imported.graph))
          << "in chunks of " << chunkBytes;
      EXPECT_EQ(warningsOf(cut.imported), warningsOf(whole.imported)) << "in chunks of " << chunkBytes;
    });
  }
  if (!whole.error.empty()) throw InputError(whole.error);
  return std::move(whole.imported);
}

std::string importError(const Files& files, const ImportOptions& options) {
  return inputErrorOf([&] { importFiles(files, options); });
}

std::vector<std::string> nodesOf(const Files& files, const ImportOptions& options) {
  return describeNodes(importFiles(files, options).graph);
}

std::vector<std::string> warningsOf(const Imported& imported) {
  std::vector<std::string> texts;
  texts.reserve(imported.warnings.size());
  for (const Warning& warning : imported.warnings) texts.push_back(warning.text());
  return texts;
}

}  // namespace limno
