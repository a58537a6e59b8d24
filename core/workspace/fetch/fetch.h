#pragma once

#include <string>

#include "base/job.h"
#include "workspace/fetch/catalog.h"
#include "workspace/workspace.h"

namespace limno {

struct FetchOptions {
  std::string proxy;
  bool again = false;     // even if the file is there
  double firstPause = 1;  // seconds before a retry; it doubles each time
};

struct Fetched {
  std::string path;
  bool downloaded = false;  // false: an earlier download was found
  bool verified = false;    // against the publisher's checksum, just now
};

// Downloads into the workspace. The file gets its name only once it is whole and verified. A failed or
// canceled download leaves its part for the next call to resume. Throws runtime_error if it fails.
Fetched fetchSource(const Workspace& workspace, const PublicSource& source, const FetchOptions& options,
                    const Job& job = {});

}  // namespace limno
