#pragma once

#include <string>

// These functions write the manual's reference from the declarations. `./dev docs` saves their pages.
namespace limno {

std::string commandReference();
std::string keyReference();
std::string metricReference();
// Returns the page for `man limno`.
std::string manualPage();

}  // namespace limno
