#pragma once

#include <functional>
#include <memory>

namespace limno {

// Work that other threads take up if they are free. It is waited for, or done, when the group ends; what it
// throws is dropped. Only the group's own thread may add to it.
class TaskGroup {
 public:
  TaskGroup();
  TaskGroup(const TaskGroup&) = delete;
  TaskGroup& operator=(const TaskGroup&) = delete;
  ~TaskGroup();

  void add(const std::function<void()>& work);

 private:
  struct Tasks;
  std::unique_ptr<Tasks> tasks_;
};

}  // namespace limno
