#include "base/phrase.h"

namespace limno {
namespace {

Translator activeTranslator = nullptr;

}  // namespace

void setTranslator(Translator translator) {
  activeTranslator = translator;
}

std::string formatTranslated(fmt::string_view pattern, fmt::format_args arguments) {
  if (activeTranslator == nullptr) return fmt::vformat(pattern, arguments);
  return fmt::vformat(activeTranslator({pattern.data(), pattern.size()}), arguments);
}

}  // namespace limno
