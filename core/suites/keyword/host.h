#pragma once

#include <functional>
#include <string>

namespace limno {

// The child process's side of HostClient: answers each request line with a reply line. It never
// returns: the process is killed when its work is done.
// The protocol is internal, as both sides are the same build.
[[noreturn]] void serveHost(const std::function<std::string()>& nextRequest,
                            const std::function<void(const std::string&)>& reply);

}  // namespace limno
