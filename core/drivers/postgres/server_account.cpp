#include "drivers/postgres/server_account.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/atomic_file.h"
#include "base/mapped_file.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

bool allows(const fs::path& path, fs::perms what) {
  return (fs::status(path).permissions() & what) == what;
}

}  // namespace

std::optional<Account> serverAccount() {
  if (geteuid() != 0) return std::nullopt;
  const passwd* nobody = getpwnam("nobody");
  constexpr unsigned kUsualNobody = 65534;
  return nobody == nullptr ? Account{kUsualNobody, kUsualNobody} : Account{nobody->pw_uid, nobody->pw_gid};
}

bool anyoneCanReach(fs::path path) {
  for (path = fs::canonical(path); path.has_relative_path(); path = path.parent_path()) {
    if (!allows(path, fs::perms::others_exec)) return false;
  }
  return true;
}

void mirror(const fs::path& from, const fs::path& to, const Job& job) {
  job.checkpoint();
  fs::create_directory(to);
  fs::permissions(to, kOpenToAll);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path twin = to / entry.path().filename();
    if (entry.is_symlink()) {
      fs::copy_symlink(entry, twin);
    } else if (entry.is_directory()) {
      mirror(entry, twin, job);
    } else if (!allows(entry, fs::perms::others_read) || link(entry.path().c_str(), twin.c_str()) != 0) {
      fs::copy_file(entry, twin);
      fs::permissions(twin, kOpenToAll);
    }
  }
}

// As conda itself does, this rewrites the start of each such text and pads its end.
void relocate(const std::string& program, const std::string& from, const std::string& to) {
  if (to.size() > from.size()) return;
  std::string bytes(MappedFile(program).bytes());
  for (size_t at = bytes.find(from); at != std::string::npos; at = bytes.find(from, at + 1)) {
    const size_t length = std::min(bytes.find('\0', at), bytes.size()) - at;
    std::string text = to + bytes.substr(at + from.size(), length - from.size());
    text.resize(length);
    bytes.replace(at, length, text);
  }
  fs::remove(program);  // it is a link to the original
  writeFileAtomically(program, bytes);
  fs::permissions(program, kOpenToAll);
}

}  // namespace limno
