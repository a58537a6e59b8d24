#pragma once

#include "capabilities/sql_engine.h"

namespace limno {

// Connects to the set-up's MySQL, MariaDB or StarRocks.
std::unique_ptr<SqlEngine> startMysqlSql(const Setup& setup, const std::string& folder, const Job& job);

}  // namespace limno
