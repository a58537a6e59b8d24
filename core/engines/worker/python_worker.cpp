#include "engines/worker/python_worker.h"

#include "base/atomic_file.h"
#include "base/paths.h"
#include "base/resources.h"

namespace limno {

std::vector<std::string> pythonWorker(const std::string& python, const std::string& script,
                                      const std::string& folder) {
  for (const std::string& name : {script, std::string("serving.py")})
    writeFileAtomically(joinPath(folder, name), resourceText("engines/" + name));
  // With these flags, no module comes from anywhere but the installation and the folder.
  return {python, "-E", "-s", "-B", joinPath(folder, script)};
}

}  // namespace limno
