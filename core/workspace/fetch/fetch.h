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
  bool downloaded = false;  // rather than found from before
  bool verified = false;    // against the publisher's checksum, just now
};

// Downloads into the workspace. The file gets its name only once it is whole and verified; a download that
// fails or is canceled leaves its part for the next call to go on from. Throws runtime_error if it can't be
// had.
Fetched fetchSource(const Workspace& workspace, const PublicSource& source, const FetchOptions& options,
                    const Job& job = {});

}  // namespace limno
