#pragma once

#include <memory>
#include <string>

#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"

namespace limno {

// A Lake is an SQL engine over a table format. query() may write, and several threads may call it at once.
class Lake : public SqlEngine {
 public:
  void prepare(const std::string& statement, const Job& job) override { query(statement, job); }
  // Drops all tables and moves to a new namespace, so that nothing cached about the old tables can help.
  virtual void clear(const Job& job) = 0;
  // Returns the text as a string literal in the engine's dialect.
  virtual std::string quoted(std::string_view text) const = 0;
};

// Returns an engine that answers keyword tasks by running the set-up's SQL on the lake.
std::unique_ptr<KeywordEngine> keywordEngineOn(std::unique_ptr<Lake> lake, const Setup& setup,
                                               const Job& job);

}  // namespace limno
