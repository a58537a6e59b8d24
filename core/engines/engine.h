#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "engines/keyword_engine.h"

namespace limno {

// A system under test. It has a factory for each capability that it offers.
struct Engine {
  std::string_view name;
  // How it holds its data, so that no one misreads a ratio.
  std::string (*description)();
  std::unique_ptr<KeywordEngine> (*makeKeywordEngine)();
};

std::span<const Engine> engines();

// Throws InputError for an unknown name.
const Engine& findEngine(std::string_view name);

Engine easeEngine();

}  // namespace limno
