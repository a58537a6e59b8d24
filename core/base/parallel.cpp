#include "base/parallel.h"

#include <array>
#include <exception>

namespace limno {

void parallelInvoke(const std::function<void()>& first, const std::function<void()>& second) {
  // Exceptions are held until both have ended, so that a failure in one can't cut the other's work short.
  std::array<std::exception_ptr, 2> errors;
  parallelFor(errors.size(), 1, [&](size_t which, size_t) {
    try {
      (which == 0 ? first : second)();
    } catch (...) {
      errors[which] = std::current_exception();
    }
  });
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace limno
