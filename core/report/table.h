#pragma once

#include <set>
#include <string>
#include <vector>

namespace limno {

// A Table holds text for people to read, in rows and columns. The terminal, the window and the HTML page each
// show it in their own way.
struct Table {
  struct Column {
    std::string title;
    bool numeric = false;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::set<std::pair<size_t, size_t>> alarms;  // row and column of the cells that tell of a problem

  bool hasHeader() const;
  // Marks this column's cell in the last row as showing a problem.
  void raiseAlarm(size_t column) { alarms.emplace(rows.size() - 1, column); }
};

// Returns the table as plain text with aligned columns.
std::string tableText(const Table& table);

}  // namespace limno
