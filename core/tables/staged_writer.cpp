#include "tables/staged_writer.h"

#include <algorithm>

#include "base/hash.h"
#include "text/strings.h"

namespace limno {

StagedWriter::StagedWriter(StagedTable& table) : table_(table), file_(table.path) {
  table_.rows = 0;
  file_.write(headerLineOf(table_));
}

void StagedWriter::addRow(std::string_view line) {
  const std::string_view values = line.substr(0, line.size() - 1);
  table_.hasLineEnds = table_.hasLineEnds || values.find('\n') != std::string_view::npos ||
                       values.find('\r') != std::string_view::npos;
  table_.longestRow = std::max<uint64_t>(table_.longestRow, values.size());
  table_.hash = hashBytes(line, table_.hash);
  ++*table_.rows;
  file_.write(line);
}

std::string headerLineOf(const StagedTable& table) {
  return joined(namesOf(table.columns), ",") + '\n';
}

}  // namespace limno
