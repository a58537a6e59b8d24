#include "text/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/error.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/unpacking.h"

namespace limno {
namespace {

constexpr size_t kBlockBytes = size_t{1} << 15U;

// libarchive converts names to the thread's locale, and loses those that it can't.
class Utf8Locale {
 public:
  Utf8Locale() : before_(uselocale(utf8())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  static locale_t utf8() {
    static locale_t locale = [] {
      locale_t found = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
      return found != nullptr ? found : newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
    }();
    return locale;
  }

  locale_t before_;
};

}  // namespace

ArchiveReader::ArchiveReader(std::string name)
    : name_(std::move(name)), archive_(archive_read_new(), archive_read_free) {}

std::unique_ptr<ArchiveReader> ArchiveReader::ofFile(const std::string& path) {
  constexpr size_t kTarMagicAt = 257;
  ByteStreamPointer source = openFile(path);
  std::unique_ptr<ArchiveReader> reader(new ArchiveReader(path));
  if (source->peek(4) == "PK\x03\x04" || source->peek(4) == "PK\x05\x06") {
    // A zip file is read through the directory at its end, so a truncated one is noticed.
    archive_read_support_format_zip_seekable(reader->archive_.get());
    if (archive_read_open_filename(reader->archive_.get(), path.c_str(), kBlockBytes) != ARCHIVE_OK)
      reader->fail();
    return reader;
  }
  source = unpacked(std::move(source));
  const std::string_view header = source->peek(kTarMagicAt + 5);
  if (header.size() < kTarMagicAt + 5 || !header.ends_with("ustar") ||
      header.find('\0') == std::string_view::npos)
    return nullptr;
  archive_read_support_format_tar(reader->archive_.get());
  reader->openOn(std::move(source));
  return reader;
}

std::unique_ptr<ArchiveReader> ArchiveReader::ofPackedStream(ByteStreamPointer source) {
  std::unique_ptr<ArchiveReader> reader(new ArchiveReader(source->name()));
  archive* handle = reader->archive_.get();
  archive_read_support_filter_bzip2(handle);
  archive_read_support_filter_xz(handle);
  archive_read_support_filter_zstd(handle);
  archive_read_support_format_raw(handle);
  archive_read_support_format_empty(handle);
  reader->openOn(std::move(source));
  if (archive_filter_code(handle, 0) == ARCHIVE_FILTER_NONE)
    refuseBrokenArchive(reader->name_, phrase("it ends too early"));
  return reader;
}

void ArchiveReader::openOn(ByteStreamPointer source) {
  source_ = std::move(source);
  block_.resize(kBlockBytes);
  const auto supply = [](archive*, void* self, const void** block) -> la_ssize_t {
    ArchiveReader& reader = *static_cast<ArchiveReader*>(self);
    *block = reader.block_.data();
    try {
      return static_cast<la_ssize_t>(reader.source_->read(reader.block_.data(), reader.block_.size()));
    } catch (...) {
      reader.sourceError_ = std::current_exception();
      return -1;
    }
  };
  if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) fail();
}

std::optional<ArchiveReader::Member> ArchiveReader::nextMember() {
  const Utf8Locale locale;
  for (archive_entry* entry = nullptr;;) {
    const int code = archive_read_next_header(archive_.get(), &entry);
    if (code == ARCHIVE_EOF) break;
    if (code != ARCHIVE_OK && code != ARCHIVE_WARN) fail();
    if (archive_entry_filetype(entry) != AE_IFREG) continue;
    if (archive_entry_is_encrypted(entry) != 0)
      throw InputError({name_}, phrase("is encrypted; unpack it first"));
    const char* path = archive_entry_pathname(entry);
    std::string name = path == nullptr ? "unnamed" : path;
    repairUtf8(name);
    return Member{singleLine(name),
                  static_cast<uint64_t>(std::max<la_int64_t>(0, archive_entry_size(entry)))};
  }
  // The rest is read too, because the checksum of a compressed tar archive comes after its end.
  while (source_ && source_->read(block_.data(), block_.size()) > 0) {
  }
  return std::nullopt;
}

size_t ArchiveReader::read(char* buffer, size_t size) {
  if (archive_format(archive_.get()) == ARCHIVE_FORMAT_EMPTY) return 0;
  const la_ssize_t count = archive_read_data(archive_.get(), buffer, size);
  if (count < 0) fail();
  unpacked_ += static_cast<uint64_t>(count);
  checkUnpackingRatio(name_, unpacked_, position());
  return static_cast<size_t>(count);
}

uint64_t ArchiveReader::position() const {
  return source_ ? source_->position() : static_cast<uint64_t>(archive_filter_bytes(archive_.get(), -1));
}

void ArchiveReader::fail() const {
  if (sourceError_) std::rethrow_exception(sourceError_);
  const char* reason = archive_error_string(archive_.get());
  refuseBrokenArchive(name_, reason == nullptr ? phrase("it ends too early") : reason);
}

}  // namespace limno
