#pragma once

#include <string>
#include <string_view>

// Generated data, an exported graph and a query file look just like a user's own. So Limno notes the hash of
// each in a hidden file of its folder, by which it later knows that it wrote this file and no one changed it.
namespace limno {

constexpr const char* kReceiptsFile = ".limno-outputs";

// The description says what kind of output the file is. A pipe or a device gets no receipt.
void addReceipt(const std::string& path, std::string_view description);

// Whether the file's present bytes have a receipt whose description starts like this.
bool hasReceipt(const std::string& path, std::string_view description);

}  // namespace limno
