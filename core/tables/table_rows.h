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

// The rows of text files, value for value. Readers throw InputError with the file and line.
namespace limno {

struct Cell {
  std::optional<std::string_view> text;  // nothing for NULL
  bool isText = false;                   // rather than a number, by the file's own word
};

// The cells are valid during the call. False stops the reading.
using RowVisitor = std::function<bool(std::span<const Cell> cells, const Place& place)>;

// Throws InputError unless the row has a cell for each column.
void checkRowWidth(std::span<const Cell> cells, size_t columns, const Place& place);

// The header too. An empty field without quotes is NULL. An empty line is passed over, unless rows have one
// field.
void readDelimitedRows(const std::string& path, Dialect dialect, const Job& job, const RowVisitor& visit);

// Objects, one after another or in one list. Each new key is added to `names`, and the cells go by those; a
// row has none for later keys. Lists and objects within become their JSON text.
void readJsonRows(const std::string& path, std::vector<std::string>& names, const Job& job,
                  const RowVisitor& visit);

}  // namespace limno
