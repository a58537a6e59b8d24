#pragma once

#include <map>
#include <string>

namespace limno {

// The keys are libpq's keywords, such as "host".
using ConnectionOptions = std::map<std::string, std::string>;

// Takes "key=value" pairs or a postgresql:// address. Throws an InputError that repeats none of the text.
ConnectionOptions parseConnection(const std::string& text);
std::string connectionText(const ConnectionOptions& options);

}  // namespace limno
