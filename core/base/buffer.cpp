#include "base/buffer.h"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace limno {
namespace {

constexpr size_t kHugePage = size_t{2} << 20U;
constexpr size_t kSmallestMapped = kHugePage / 2;

void* mapZeroed(size_t bytes) {
  void* address = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (address == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  // Page faults on small pages can cost more than the work that fills them.
  madvise(address, bytes, MADV_HUGEPAGE);
#endif
  return address;
}

}  // namespace

void Block::resize(size_t newBytes, size_t kept) {
  if (newBytes == 0) return;
  const bool mapped = newBytes >= kSmallestMapped;
  if (mapped) newBytes = (newBytes + kHugePage - 1) / kHugePage * kHugePage;
#ifdef MREMAP_MAYMOVE
  if (bytes >= kSmallestMapped && kept > 0) {
    void* moved = mremap(address, bytes, newBytes, MREMAP_MAYMOVE);
    if (moved == MAP_FAILED) throw std::bad_alloc();
    *this = {moved, newBytes};
    return;
  }
#endif
  void* fresh = mapped ? mapZeroed(newBytes) : kept == 0 ? std::calloc(newBytes, 1) : std::malloc(newBytes);
  if (fresh == nullptr) throw std::bad_alloc();
  if (kept > 0) std::memcpy(fresh, address, kept);
  release();
  *this = {fresh, newBytes};
}

void Block::release() noexcept {
  if (bytes >= kSmallestMapped) {
    munmap(address, bytes);
  } else {
    std::free(address);
  }
}

}  // namespace limno
