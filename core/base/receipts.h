#pragma once

#include <string>
#include <string_view>

// Generated data, an exported graph and a query file look just like a user's own files. So Limno records the
// hash of each (its receipt) in a hidden file in the same folder, and can later recognize its unchanged
// output.
namespace limno {

constexpr const char* kReceiptsFile = ".limno-outputs";

// The description says what kind of output the file is. A pipe or a device gets no receipt.
void addReceipt(const std::string& path, std::string_view description);

// Returns whether the file's present bytes have a receipt whose description starts with this text.
bool hasReceipt(const std::string& path, std::string_view description);

}  // namespace limno
