#include "base/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

namespace limno {

MappedFile::MappedFile(const std::string& path)
    : MappedFile(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)), path) {}

MappedFile::MappedFile(const Descriptor& file, const std::string& name) {
  const auto unreadable = [&] { return InputError({name}, phrase("can't be read: {}", lastSystemError())); };
  struct stat status{};
  if (!file.isOpen() || fstat(file.number(), &status) != 0) throw unreadable();
#ifdef __APPLE__
  const timespec written = status.st_mtimespec;
#else
  const timespec written = status.st_mtim;
#endif
  changed_ = int64_t{written.tv_sec} * 1'000'000'000 + written.tv_nsec;
  size_ = static_cast<size_t>(status.st_size);
  if (size_ == 0) return;
  address_ = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number(), 0);
  if (address_ == MAP_FAILED) throw unreadable();
}

MappedFile::~MappedFile() {
  if (size_ > 0) munmap(address_, size_);
}

void MappedFile::release(std::string_view part) const {
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const auto start = static_cast<size_t>(part.data() - bytes().data());
  madvise(static_cast<char*>(address_) + start / page * page, start % page + part.size(), MADV_DONTNEED);
}

}  // namespace limno
