#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/job.h"

namespace limno {

enum class PipSources : uint8_t { Refused, Allowed };
enum class MavenScope : uint8_t { Alone, WithDependencies, Unpacked };

// These run the user's own tools, so that mirror settings hold. Each makes the folder, with programs in bin/
// and jars in jars/, or the contents of archives in unpacked/.
void installWithPip(const std::vector<std::string>& requirements, const std::string& folder, const Job& job,
                    PipSources sources = PipSources::Refused);
// Each artifact has the form group:artifact:version.
void installWithMaven(const std::vector<std::string>& artifacts, const std::string& folder, const Job& job,
                      MavenScope scope = MavenScope::Alone);
void installWithConda(const std::string& package, const std::string& version, const std::string& folder,
                      const Job& job);
// Returns the path of micromamba, mamba or conda, or an empty text if there is none.
std::string findConda();

}  // namespace limno
