#pragma once

#include "harness/samples/glossary.h"

namespace limno {

// Each task is a step, under its own name.
Glossary keywordGlossary();

}  // namespace limno
