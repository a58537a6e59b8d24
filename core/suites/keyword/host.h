#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/job.h"

namespace limno {

// How long a host may take to stop its engine's processes and drop its schema, once its input has ended.
constexpr double kSecondsToLeave = 8;

// The child process's side of HostClient: answers each request line with a reply line, until there are no
// more or the job is canceled. The protocol is internal, as both sides are the same build.
void serveHost(const std::function<std::optional<std::string>()>& nextRequest,
               const std::function<void(const std::string&)>& reply, const Job& job);

}  // namespace limno
