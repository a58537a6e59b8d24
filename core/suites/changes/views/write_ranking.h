#pragma once

#include "suites/changes/views/write_figures.h"

// Which set-up suits which kind of work.
namespace limno {

// A row for each set-up, and a column for each kind: its mean, and its ratio to the best.
Table writeRankingTable(const WriteFigures& figures);
// The best and the worst at bulk writes, in size, and at change capture.
std::vector<std::string> writeRankingSentences(const WriteFigures& figures);

}  // namespace limno
