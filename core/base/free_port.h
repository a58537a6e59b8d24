#pragma once

namespace limno {

// Returns a port that is free at this moment. It is not reserved.
int freeLoopbackPort();

}  // namespace limno
