#pragma once

namespace limno {

// One that nothing listens on at this moment.
int freeLoopbackPort();

}  // namespace limno
