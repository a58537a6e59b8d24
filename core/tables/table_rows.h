#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/job.h"
#include "text/delimited.h"

// These readers visit the rows of text files cell by cell. They throw InputError with the file and line.
namespace limno {

struct Cell {
  std::optional<std::string_view> text;  // nothing for NULL
  bool isText = false;                   // The file marks it as text, not a number.
};

// The cells are valid only during the call. Returning false stops the reading.
using RowVisitor = std::function<bool(std::span<const Cell> cells, const Place& place)>;

// Throws InputError unless the row has a cell for each column.
void checkRowWidth(std::span<const Cell> cells, size_t columns, const Place& place);

// Visits every row, including the header. An empty field without quotes is NULL. An empty line is skipped,
// unless rows have one field.
void readDelimitedRows(const std::string& path, Dialect dialect, const Job& job, const RowVisitor& visit);

// Reads objects that follow one another or stand in one list. Each new key is added to `names`, which orders
// the cells; a row has no cells for keys that appear later. Nested lists and objects become their JSON text.
void readJsonRows(const std::string& path, std::vector<std::string>& names, const Job& job,
                  const RowVisitor& visit);

}  // namespace limno
