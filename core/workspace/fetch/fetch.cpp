#include "workspace/fetch/fetch.h"

#include <fcntl.h>
#include <openssl/evp.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/atomic_file.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/units.h"
#include "http/client.h"
#include "text/byte_stream.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

constexpr size_t kMd5Digits = 32;

// Retries after a transient fault. An attempt that gets further than any before restarts the count.
void withRetries(const std::string& url, const FetchOptions& options, const Job& job,
                 const std::function<DownloadOutcome()>& attempt, const std::function<uint64_t()>& reached) {
  constexpr int kMostFailures = 5;
  uint64_t furthest = reached();
  for (int failures = 0;;) {
    const DownloadOutcome outcome = attempt();
    if (outcome.problem.empty()) return;
    failures = reached() > furthest ? 1 : failures + 1;
    furthest = std::max(furthest, reached());
    if (!outcome.worthRetrying || failures == kMostFailures)
      throw std::runtime_error(url + ": " + outcome.problem);
    for (const double until = steadySeconds() + options.firstPause * (1 << (failures - 1));
         steadySeconds() < until; sleepSeconds(0.01)) {
      job.report(phrase("Waiting to try again: {}", outcome.problem));
    }
  }
}

// A bot check, a login form or an error page often comes with the status 200.
bool isWebPage(std::string_view bytes) {
  constexpr size_t kStartBytes = 1024;
  const std::string start = asciiLowered(bytes.substr(0, kStartBytes));
  // The first element decides, as XML data may have a <body> too.
  size_t first = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  const auto startsWith = [&](const char* tag) {
    return first != std::string::npos && start.substr(first).starts_with(tag);
  };
  while (startsWith("<?") || startsWith("<!--")) first = start.find('<', start.find('>', first));
  return std::ranges::any_of(std::array{"<!doctype html", "<html", "<head>", "<body", "<script", "<meta "},
                             startsWith);
}

bool isWebPageInPlaceOfData(const std::string& file, const std::string& name) {
  return !name.ends_with(".html") && !name.ends_with(".htm") && isWebPage(MappedFile(file).bytes());
}

[[noreturn]] void refuseWebPage(const std::string& url) {
  throw std::runtime_error(url + ": " +
                           phrase("the server sent a web page, such as a bot check, in place of the file; "
                                  "download it in a browser, and import that"));
}

// Returns nothing if the server has no such file.
std::optional<std::string> fetchMd5(const std::string& url, const FetchOptions& options, const Job& job) {
  constexpr size_t kMostBytes = 4096;
  constexpr long kNotFound = 404;
  std::string text;
  bool isMissing = false;
  const auto take = [&](std::string_view bytes) { text += bytes.substr(0, kMostBytes - text.size()); };
  const auto attempt = [&] {
    const DownloadOutcome outcome =
        HttpClient().download({url, options.proxy}, [&](const DownloadStart&) { text.clear(); }, take, job);
    isMissing = outcome.status == kNotFound;
    return isMissing ? DownloadOutcome() : outcome;
  };
  withRetries(url, options, job, attempt, [] { return 0; });
  if (isMissing) return {};
  if (isWebPage(text)) refuseWebPage(url);
  // "SUM  name" and "MD5 (name) = SUM" are both in use.
  text = asciiLowered(text) + ' ';
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = text.find_first_not_of("0123456789abcdef", begin);
    if (end - begin == kMd5Digits) return text.substr(begin, kMd5Digits);
  }
  throw std::runtime_error(url + ": " + phrase("holds no checksum"));
}

// Returns the source with its checksum filled in and, if it is monthly, with its newest release's address.
PublicSource resolved(const PublicSource& source, const FetchOptions& options, const Job& job) {
  if (source.md5Url.empty()) return source;
  for (const std::string& day :
       source.isMonthly() ? releaseDaysUpTo(utcTimestamp()) : std::vector<std::string>(1)) {
    PublicSource release = source.releasedOn(day);
    if (const std::optional<std::string> md5 = fetchMd5(release.md5Url, options, job)) {
      release.md5 = *md5;
      return release;
    }
  }
  throw std::runtime_error(source.md5Url + ": " + phrase("the server answered with the status {}", 404));
}

std::string fileNameIn(const std::string& url) {
  const std::string address = url.substr(0, url.find_first_of("?#"));
  return usableName(address.substr(address.rfind('/') + 1));
}

// Returns the path of an earlier download (the newest, for a monthly source), or an empty text.
std::string earlierDownload(const PublicSource& source, const std::string& folder) {
  std::string newest;
  for (const std::string& name : namesInFolder(folder)) {
    const std::string path = joinPath(folder, name);
    const bool belongs = source.isMonthly() ? !name.starts_with('.') : name == fileNameIn(source.url);
    if (!belongs || isWebPageInPlaceOfData(path, name)) continue;
    if (newest.empty() || std::filesystem::last_write_time(path) > std::filesystem::last_write_time(newest))
      newest = path;
  }
  return newest;
}

std::string md5OfFile(const std::string& path, const Job& job) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> state(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (EVP_DigestInit_ex(state.get(), EVP_md5(), nullptr) != 1)
    throw std::runtime_error(phrase("this system's OpenSSL offers no MD5"));
  const ByteStreamPointer file = openFile(path);
  const auto bytes = static_cast<double>(fileBytes(path));
  std::string block(size_t{1} << 20U, '\0');
  while (const size_t count = file->read(block.data(), block.size())) {
    job.report(phrase("Verifying the checksum"), static_cast<double>(file->position()) / bytes);
    EVP_DigestUpdate(state.get(), block.data(), count);
  }
  std::array<unsigned char, kMd5Digits / 2> digest{};
  EVP_DigestFinal_ex(state.get(), digest.data(), nullptr);
  std::string text;
  for (const unsigned char byte : digest) text += fmt::format("{:02x}", byte);
  return text;
}

// Holds the bytes downloaded so far, and records beside them which version of the file they are from.
class PartialFile {
 public:
  explicit PartialFile(const std::string& folder)
      : path_(joinPath(folder, ".part")),
        versionPath_(joinPath(folder, ".version")),
        file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    if (!file_.isOpen()) fail();
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0)
      throw std::runtime_error(folder + ": " + phrase("is being downloaded by another process"));
    bytes_ = fileBytes(path_);
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    if (bytes_ > 0) return;
    removeTree(path_);
    removeTree(versionPath_);
  }

  const std::string& path() const { return path_; }
  uint64_t bytes() const { return bytes_; }
  std::string version() const {
    return pathExists(versionPath_) ? singleLine(MappedFile(versionPath_).bytes()) : "";
  }

  void startOver(const std::string& version) {
    if (ftruncate(file_.number(), 0) != 0) fail();
    bytes_ = 0;
    writeFileAtomically(versionPath_, version);
  }

  void append(std::string_view bytes) {
    if (!file_.writeAll(bytes)) fail();
    bytes_ += bytes.size();
  }

  void keepAs(const std::string& path) {
    if (fsync(file_.number()) != 0) fail();
    std::filesystem::rename(path_, path);
    bytes_ = 0;
  }

 private:
  [[noreturn]] void fail() const {
    throw std::runtime_error(path_ + ": " + phrase("can't be written: {}", lastSystemError()));
  }

  std::string path_;
  std::string versionPath_;
  Descriptor file_;
  uint64_t bytes_ = 0;
};

DownloadOutcome downloadRest(const std::string& url, const FetchOptions& options, PartialFile& part,
                             const Job& job) {
  constexpr long kRangeNotSatisfiable = 416;
  std::optional<uint64_t> total;
  std::string phase;
  const auto begin = [&](const DownloadStart& body) {
    if (body.from == 0) part.startOver(body.version);
    total = body.bytes;
    phase =
        total ? phrase("Downloading {}", formatBytes(static_cast<double>(*total))) : phrase("Downloading");
  };
  const auto take = [&](std::string_view bytes) {
    part.append(bytes);
    job.report(phase, total ? std::optional(static_cast<double>(part.bytes()) / static_cast<double>(*total))
                            : std::nullopt);
  };
  // Without a version the download starts over, as the two halves might be of different files.
  const std::string version = part.version();
  DownloadOutcome outcome = HttpClient().download(
      {url, options.proxy, version.empty() ? 0 : part.bytes(), version}, begin, take, job);
  if (outcome.status == kRangeNotSatisfiable) {
    part.startOver({});
    outcome.worthRetrying = true;
  }
  return outcome;
}

}  // namespace

Fetched fetchSource(const Workspace& workspace, const PublicSource& source, const FetchOptions& options,
                    const Job& job) {
  const std::string folder = joinPath(workspace.path(kDownloadsFolder), source.name);
  if (std::string path = earlierDownload(source, folder); !path.empty() && !options.again) return {path};

  job.report(phrase("Connecting"));
  const PublicSource release = resolved(source, options, job);
  const std::string expected = asciiLowered(release.md5);
  workspace.create(kDownloadsFolder);
  makeFolders(folder);
  PartialFile part(folder);
  withRetries(
      release.url, options, job, [&] { return downloadRest(release.url, options, part, job); },
      [&] { return part.bytes(); });
  if (isWebPageInPlaceOfData(part.path(), fileNameIn(release.url))) {
    part.startOver({});
    refuseWebPage(release.url);
  }
  if (const std::string found = expected.empty() ? "" : md5OfFile(part.path(), job); found != expected) {
    part.startOver({});
    throw std::runtime_error(
        release.url + ": " +
        phrase("the checksum is {}, but the publisher gives {}; the download was discarded", found,
               expected));
  }
  const std::string path = joinPath(folder, fileNameIn(release.url));
  part.keepAs(path);
  return {path, true, !expected.empty()};
}

}  // namespace limno
