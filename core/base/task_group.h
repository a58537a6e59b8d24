#pragma once

#include <functional>
#include <memory>

namespace limno {

// Holds tasks that other threads take up if they are free. The destructor waits for the tasks or runs them
// itself, and drops what they throw. Only the group's own thread may add to it.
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
