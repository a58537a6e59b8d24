#include "base/receipts.h"

#include <fcntl.h>

#include <filesystem>

#include "base/descriptor.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/mapped_file.h"
#include "base/paths.h"

namespace limno {
namespace {

std::string receiptsPathFor(const std::string& path) {
  return joinPath(parentFolder(resolvedPath(path)), kReceiptsFile);
}

std::string receiptFor(const std::string& path, std::string_view description) {
  constexpr size_t kBlockBytes = size_t{1} << 22U;
  const MappedFile file(path);
  uint64_t hash = 0;
  for (size_t at = 0; at < file.bytes().size(); at += kBlockBytes) {
    const std::string_view block = file.bytes().substr(at, kBlockBytes);
    hash = hashBytes(block, hash);
    file.release(block);
  }
  return fmt::format("{} {}", hashText(hash), description);
}

bool holds(const std::string& receiptsPath, const std::string& text) {
  return MappedFile(receiptsPath).bytes().find(text) != std::string_view::npos;
}

}  // namespace

void addReceipt(const std::string& path, std::string_view description) {
  if (!std::filesystem::is_regular_file(path)) return;
  const std::string receiptsPath = receiptsPathFor(path);
  const std::string line = receiptFor(path, description) + '\n';
  // Appending lets several commands write into one folder at once.
  const Descriptor receipts(
      open(receiptsPath.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666));
  // Without its receipt the file is merely taken for the user's, which is no reason to fail.
  if (receipts.isOpen() && !holds(receiptsPath, line)) receipts.writeAll(line);
}

bool hasReceipt(const std::string& path, std::string_view description) {
  const std::string receiptsPath = receiptsPathFor(path);
  return std::filesystem::is_regular_file(path) && pathExists(receiptsPath) &&
         holds(receiptsPath, receiptFor(path, description));
}

}  // namespace limno
