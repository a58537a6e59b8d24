#pragma once

#include <memory>

#include "capabilities/sql_engine.h"

namespace limno {

std::unique_ptr<SqlEngine> startSqliteSql(const Setup& setup, const std::string& folder, const Job& job);

}  // namespace limno
