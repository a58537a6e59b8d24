#pragma once

#include "support/runs.h"
#include "tables/answers/result_set.h"

namespace limno {

class SqlEngine;

// Runs plans in a folder with the tables `item` (3 rows) and `sale` (5) in data/, and two queries in q/.
class SqlRunTest : public RunTest {
 protected:
  SqlRunTest();

  // Returns "group status checked_by" for each of the set-up's measured times.
  static std::vector<std::string> checksOf(const RecordedRun& run, const std::string& setup);
  // Returns the message of the InputError, or else the warnings.
  std::string check(const std::string& plan);

  const std::string onlyQueries = "suite = 'sql'\nqueries.folder = 'q'\nwarmups = 0\nrepetitions = 1\n";
  const std::string shopPlan = onlyQueries + "source = 'data'\ntable = [{name = 'sale', key = 'id'}]\n";
};

// Reads a JSON list of rows.
ResultSet rowsFrom(const std::string& json);

struct EngineQuirks {
  char nameQuote = '"';
  bool tellsSizes = true;
  // Each first text is replaced by the second, in the table and in the expected rows.
  std::vector<std::pair<std::string, std::string>> valuesItCannotHold;
};

// Has the engine load a table of every type, with odd values, and give each back as it was.
void expectEveryValueBack(SqlEngine& engine, const EngineQuirks& quirks = {});

}  // namespace limno
