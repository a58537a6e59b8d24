#pragma once

#include <fmt/core.h>
#if FMT_VERSION >= 110000
#include <fmt/format.h>  // fmt::format has moved there; before, this heavier header can be spared
#endif

#include <string>

namespace limno {

// Returns the translation of an English pattern, or the pattern itself. It must be thread-safe.
using Translator = std::string (*)(const std::string& pattern);

// Call this before any other thread starts. Without a translator, phrases stay English.
void setTranslator(Translator translator);

std::string formatTranslated(fmt::string_view pattern, fmt::format_args arguments);

// Formats text meant for people. Write the pattern as a literal, so that it is found for translation.
template <class... Args>
std::string phrase(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
  return formatTranslated(fmt::string_view(pattern), fmt::make_format_args(arguments...));
}

}  // namespace limno
