#pragma once

#include <memory>
#include <string>

#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"

namespace limno {

// An SQL engine over a table format. query() may be called by several threads at once, and may write.
class Lake : public SqlEngine {
 public:
  // Leaves it with no tables, in a new namespace, so that nothing cached of the old ones can be of use.
  virtual void clear(const Job& job) = 0;
  // Of all its tables.
  virtual std::optional<uint64_t> bytesHeld(const Job& job) = 0;
  // As a literal of its dialect.
  virtual std::string quoted(std::string_view text) const = 0;
};

// Answers keyword tasks with the SQL of the set-up's engine.
std::unique_ptr<KeywordEngine> keywordEngineOn(std::unique_ptr<Lake> lake, const Setup& setup,
                                               const Job& job);

}  // namespace limno
