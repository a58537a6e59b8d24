#include "base/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "base/descriptor.h"
#include "base/error.h"

namespace limno {

MappedFile::MappedFile(const std::string& path) {
  const auto unreadable = [&] { return InputError({path}, phrase("can't be read: {}", lastSystemError())); };
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file.isOpen() || fstat(file.number(), &status) != 0) throw unreadable();
  size_ = static_cast<size_t>(status.st_size);
  if (size_ == 0) return;
  address_ = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number(), 0);
  if (address_ == MAP_FAILED) throw unreadable();
}

MappedFile::~MappedFile() {
  if (size_ > 0) munmap(address_, size_);
}

}  // namespace limno
