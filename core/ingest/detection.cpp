#include "ingest/detection.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>

#include "base/hash.h"
#include "base/paths.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

constexpr size_t kHeadBytes = 64U << 10U;

// By path: whether the user named the file itself, not only its folder.
using Candidates = std::map<std::string, bool>;

bool isHidden(const std::string& path) {
  return fileName(path).starts_with('.');
}

void addFolder(const std::string& folder, Candidates& candidates) {
  for (const std::string& name : namesInFolder(folder)) {
    const std::string path = joinPath(folder, name);
    // A link to a folder may lead in a circle.
    if (isFolder(path) && !isHidden(path) && !fs::is_symlink(path)) {
      addFolder(path, candidates);
    } else {
      candidates.emplace(path, false);
    }
  }
}

Candidates listFiles(const std::vector<std::string>& paths) {
  Candidates candidates;
  for (const std::string& path : paths) {
    if (isFolder(path)) {
      addFolder(path, candidates);
    } else {
      candidates[path] = true;
    }
  }
  return candidates;
}

bool isDocumentation(const std::string& path) {
  const std::string name = asciiLowered(fileName(path));
  constexpr auto kWords = std::to_array<std::string_view>({"readme", "license", "licence", "copying"});
  return name.ends_with(".dtd") || std::ranges::any_of(kWords, [&](std::string_view word) {
           return baseName(name) == word || name.ends_with("." + std::string(word));
         });
}

// Why the file can't be data, whatever its format; empty if it can.
std::string readHead(InputFile& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file.path, error);
  if (!fs::exists(status)) return phrase("can't be read: {}", error.message());
  if (!fs::is_regular_file(status)) return phrase("is not a regular file");
  file.bytes = fileBytes(file.path);
  TextStream(file.path).append(file.head, kHeadBytes);
  if (looksBinary(file.head)) return phrase("is a binary file, not text");
  repairUtf8(file.head);
  return {};
}

class Sorter {
 public:
  explicit Sorter(const Format* wanted) : wanted_(wanted) {}

  void add(const std::string& path, bool named) {
    std::error_code ignored;
    if (const fs::path real = fs::canonical(path, ignored); !real.empty() && !seen_.insert(real).second)
      return;
    if (!named && (isHidden(path) || isDocumentation(path))) {
      detection_.skipped.push_back({path, phrase("is not data")});
      return;
    }
    InputFile file{path};
    std::string problem = readHead(file);
    if (problem.empty()) {
      if (const Format* format = formatOf(file, named))
        return partOf(format).files.push_back(std::move(file));
      problem = whyUnknown(file);
    }
    if (named) throw InputError({path}, problem);
    detection_.skipped.push_back({path, problem});
  }

  Detection take() { return std::move(detection_); }

 private:
  const Format* formatOf(const InputFile& file, bool named) const {
    if (wanted_ != nullptr) {
      return (named && !trimmed(file.head).empty()) || wanted_->recognizes(file) ? wanted_ : nullptr;
    }
    const auto all = formats();
    const auto found =
        std::ranges::find_if(all, [&](const Format& format) { return format.recognizes(file); });
    return found == all.end() ? nullptr : &*found;
  }

  std::string whyUnknown(const InputFile& file) const {
    if (trimmed(file.head).empty()) return phrase("is empty");
    if (wanted_ != nullptr) return phrase("is not of the format '{}'", wanted_->name);
    return phrase("is in none of the formats {}", joined(namesOf(formats()), ", "));
  }

  Part& partOf(const Format* format) {
    const auto found = std::ranges::find(detection_.parts, format, &Part::format);
    return found != detection_.parts.end() ? *found : detection_.parts.emplace_back(Part{format});
  }

  const Format* wanted_;
  std::set<fs::path> seen_;
  Detection detection_;
};

}  // namespace

std::string Detection::formatName() const {
  return std::string(parts.size() == 1 ? parts.front().format->name : "mixed");
}

Detection detectInput(const std::vector<std::string>& paths, const std::string& format, const Job& job) {
  checkFormatName(format);
  Sorter sorter(findFormat(format));
  for (const auto& [path, named] : listFiles(paths)) {
    job.checkpoint();
    sorter.add(path, named);
  }
  Detection detection = sorter.take();
  if (!detection.parts.empty()) return detection;
  std::string problem = phrase("holds no data files");
  if (!detection.skipped.empty()) {
    problem +=
        "; " + phrase("skipped {}: {}", detection.skipped.back().name, detection.skipped.back().reason);
  }
  throw InputError({joined(paths, ", ")}, problem);
}

std::string stampOfFiles(const std::vector<std::string>& paths) {
  uint64_t hash = 0;
  for (const auto& [path, named] : listFiles(paths)) {
    if (!named && isHidden(path)) continue;
    std::error_code ignored;
    const auto changed = static_cast<int64_t>(fs::last_write_time(path, ignored).time_since_epoch().count());
    hash = hashBytes(fmt::format("{} {} {}", path, fileBytes(path), changed), hash);
  }
  return hashText(hash);
}

}  // namespace limno
