#pragma once

#include "harness/samples/glossary.h"

// The keyword suite uses these names for its steps and metrics in samples.
namespace limno {

// Each task is a step too, under its own name.
inline Glossary keywordGlossary() {
  return {.steps = {{.name = "import", .title = [](const std::string&) { return phrase("Import"); }},
                    {.name = "index", .title = [](const std::string&) { return phrase("Index"); }}}};
}

}  // namespace limno
