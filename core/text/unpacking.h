#pragma once

#include "text/byte_stream.h"

namespace limno {

// Returns a decompressing stream if the content is gzip, bzip2, xz or zstd, or else the stream itself.
ByteStreamPointer unpacked(ByteStreamPointer stream);

// Throws InputError once far more has come out of a file than any real data would give.
void checkUnpackingRatio(const std::string& name, uint64_t unpackedBytes, uint64_t bytesOnDisk);

[[noreturn]] void refuseBrokenArchive(const std::string& name, const std::string& reason);

}  // namespace limno
