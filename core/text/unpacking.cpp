#include "text/unpacking.h"

#include <zlib.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "text/archive_reader.h"
#include "text/limits.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr std::string_view kGzipMagic = "\x1F\x8B";

// This uses zlib, since libarchive 3.6 does not verify a gzip file's checksum.
class GzipStream : public ByteStream {
 public:
  explicit GzipStream(ByteStreamPointer source) : ByteStream(source->name()), source_(std::move(source)) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&state_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~GzipStream() override { inflateEnd(&state_); }

  uint64_t position() const override { return source_->position(); }

 protected:
  size_t readSome(char* buffer, size_t size) override {
    const auto room = static_cast<uInt>(std::min<size_t>(size, 1U << 20U));
    state_.next_out = reinterpret_cast<Bytef*>(buffer);
    state_.avail_out = room;
    while (state_.avail_out == room && hasInput()) {
      const int code = inflate(&state_, Z_NO_FLUSH);
      if (code != Z_OK && code != Z_STREAM_END)
        refuseBrokenArchive(name(), state_.msg == nullptr ? "gzip" : state_.msg);
      // Several gzip files may be joined end to end.
      betweenMembers_ = code == Z_STREAM_END;
      if (betweenMembers_) inflateReset(&state_);
    }
    unpacked_ += room - state_.avail_out;
    checkUnpackingRatio(name(), unpacked_, position());
    return room - state_.avail_out;
  }

 private:
  bool hasInput() {
    do {
      if (state_.avail_in == 0) {
        state_.avail_in = static_cast<uInt>(source_->read(input_.data(), input_.size()));
        state_.next_in = reinterpret_cast<Bytef*>(input_.data());
        if (state_.avail_in == 0 && !betweenMembers_)
          refuseBrokenArchive(name(), phrase("it ends too early"));
        if (state_.avail_in == 0) return false;
      }
      // Tools that write whole blocks pad with zeros.
      for (; betweenMembers_ && state_.avail_in > 0 && *state_.next_in == 0; --state_.avail_in)
        ++state_.next_in;
    } while (state_.avail_in == 0);
    return true;
  }

  ByteStreamPointer source_;
  z_stream state_{};
  std::vector<char> input_ = std::vector<char>(size_t{1} << 15U);
  bool betweenMembers_ = false;
  uint64_t unpacked_ = 0;
};

class FilteredStream : public ByteStream {
 public:
  explicit FilteredStream(ByteStreamPointer source)
      : ByteStream(source->name()), reader_(ArchiveReader::ofPackedStream(std::move(source))) {
    reader_->nextMember();
  }

  uint64_t position() const override { return reader_->position(); }

 protected:
  size_t readSome(char* buffer, size_t size) override { return reader_->read(buffer, size); }

 private:
  std::unique_ptr<ArchiveReader> reader_;
};

bool isPackedOtherwise(std::string_view start) {
  const bool bzip2 = startsWithShape(start, "BZh9") &&
                     (start.substr(4).starts_with("1AY&SY") || start.substr(4).starts_with("\x17rE8P"));
  const bool zstd = start.starts_with("\x28\xB5\x2F\xFD") ||
                    start.starts_with("\x50\x2A\x4D\x18");  // a frame, or a skippable one
  return bzip2 || zstd || start.starts_with("\xFD\x37zXZ");
}

}  // namespace

ByteStreamPointer unpacked(ByteStreamPointer stream) {
  const std::string_view start = stream->peek(10);
  if (start.starts_with(kGzipMagic)) return std::make_unique<GzipStream>(std::move(stream));
  if (isPackedOtherwise(start)) return std::make_unique<FilteredStream>(std::move(stream));
  return stream;
}

void checkUnpackingRatio(const std::string& name, uint64_t unpackedBytes, uint64_t bytesOnDisk) {
  if (unpackedBytes <= kFreelyUnpacked || unpackedBytes <= bytesOnDisk * kLargestUnpackingRatio) return;
  throw InputError({name}, phrase("unpacks to more than {} times its size; if that is meant, unpack it first",
                                  kLargestUnpackingRatio));
}

void refuseBrokenArchive(const std::string& name, const std::string& reason) {
  throw InputError({name}, phrase("the archive is truncated or damaged ({}); copy or download it again",
                                  singleLine(reason)));
}

}  // namespace limno
