#pragma once

#include "report/table.h"

namespace limno {

// These functions treat everything that they are given as text, never as markup.
std::string markdownText(std::string_view text);
std::string markdownList(const std::vector<std::string>& items);
std::string markdownTable(const Table& table);

}  // namespace limno
