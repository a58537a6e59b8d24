#pragma once

#include "suites/changes/views/write_figures.h"

// These functions show which set-up suits which kind of work.
namespace limno {

// Returns a row for each set-up, with its mean and its ratio to the best for each kind of work.
Table writeRankingTable(const WriteFigures& figures);
// Returns sentences that name the best and the worst set-up at bulk writes, in size, and at change capture.
std::vector<std::string> writeRankingSentences(const WriteFigures& figures);

}  // namespace limno
