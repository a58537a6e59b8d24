#pragma once

#include "harness/driver.h"

namespace limno {

// DuckDB changes tables of DuckLake and Iceberg.
Offer duckdbChangesOffer();

}  // namespace limno
