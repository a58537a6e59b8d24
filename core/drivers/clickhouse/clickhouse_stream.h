#pragma once

#include "harness/driver.h"

namespace limno {

// Returns the offer of a job that writes a stream into a ReplacingMergeTree of the embedded ClickHouse.
Offer clickhouseStreamOffer();

}  // namespace limno
