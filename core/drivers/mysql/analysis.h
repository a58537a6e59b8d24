#pragma once

#include "harness/samples/profile.h"

namespace limno {

// Reads MariaDB's ANALYZE FORMAT=JSON, or the EXPLAIN FORMAT=JSON of MariaDB or MySQL.
Profile readMysqlProfile(const std::string& json);

}  // namespace limno
