#pragma once

#include "harness/plan/key.h"
#include "harness/plan/layout.h"

namespace limno {

// Returns the keys under layout.TABLE, which point into the layout.
std::vector<Key> layoutKeys(Layout& layout);
// Returns a set-up's key `layout`. Reading it changes only the keys that the text names.
Key::Custom layoutsKey(Layouts& layouts);
// Returns the lines of a plan that give a set-up these layouts.
std::string layoutsText(Layouts layouts);

}  // namespace limno
