#include "harness/install/own_namespace.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdio>
#include <random>

#include "base/hash.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "harness/engine_error.h"
#include "harness/install/installation.h"
#include "harness/plan/setup_options.h"

namespace limno {
namespace {

constexpr std::string_view kStart = "limno_";
constexpr size_t kHexDigits = 16;

std::string notesFolder() {
  return joinPath(cacheFolder(), "namespaces");
}

std::string endingFor(const std::string& lake) {
  return "." + hashText(hashBytes(lake));
}

// A marker file is locked while its maker lives. It gets its final name only once it is locked.
Descriptor locked(const std::string& path, int flags) {
  Descriptor note(open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR));
  return note.isOpen() && flock(note.number(), LOCK_EX | LOCK_NB) == 0 ? std::move(note) : Descriptor();
}

}  // namespace

std::string newOwnName() {
  std::random_device device;
  return fmt::format("{}{:08x}{:08x}", kStart, device(), device());
}

OwnNamespace::OwnNamespace(const std::string& lake, const std::string& folder) {
  if (lake.empty() || cacheFolder().empty()) return;
  makeFolders(notesFolder());
  const std::string draft = joinPath(notesFolder(), name_);
  note_ = draft + endingFor(lake);
  lock_ = locked(draft, O_WRONLY | O_CREAT);
  if (!lock_.isOpen() || !lock_.writeAll(folder) || std::rename(draft.c_str(), note_.c_str()) != 0)
    throw std::runtime_error(draft + ": " + lastSystemError());
}

void OwnNamespace::release() const {
  if (!note_.empty()) removeTree(note_);
}

void OwnNamespace::tidyUp(const std::function<void(const Job&)>& drop) const noexcept {
  try {
    drop(Job().withDeadline(kSecondsToTidyLake));
    release();
  } catch (const std::exception&) {
    return;  // The marker file stays for the next run.
  }
}

std::vector<std::string> OwnNamespace::leftovers(const std::string& folder) {
  std::vector<std::string> names;
  if (cacheFolder().empty()) return names;
  for (const std::string& file : namesInFolder(notesFolder())) {
    const size_t ending = file.find('.');
    if (ending == std::string::npos) continue;
    const Descriptor note = locked(joinPath(notesFolder(), file), O_RDONLY);
    if (note.isOpen() && MappedFile(note, file).bytes().starts_with(folder + "/"))
      names.push_back(file.substr(0, ending));
  }
  return names;
}

void OwnNamespace::removeLeftovers(const std::string& lake,
                                   const std::function<void(const std::string&)>& remove) {
  if (lake.empty() || cacheFolder().empty()) return;
  for (const std::string& file : namesInFolder(notesFolder())) {
    const std::string name = file.substr(0, kStart.size() + kHexDigits);
    const bool isOurs = name.starts_with(kStart) &&
                        name.find_first_not_of("0123456789abcdef", kStart.size()) == std::string::npos;
    if (!isOurs || file != name + endingFor(lake)) continue;
    const std::string path = joinPath(notesFolder(), file);
    if (const Descriptor lock = locked(path, O_RDONLY); lock.isOpen()) {
      try {
        remove(name);
        removeTree(path);
      } catch (const EngineError&) {
        continue;  // it must not stand in the way of every later run
      }
    }
  }
}

}  // namespace limno
