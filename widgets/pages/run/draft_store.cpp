#include "pages/run/draft_store.h"

#include "base/atomic_file.h"
#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "text/text_stream.h"

namespace limno {
namespace {

constexpr std::string_view kEditedMark = "# These changes have been neither saved nor run.\n";

std::string draftPath(const Workspace& workspace, std::string_view suite) {
  return joinPath(workspace.path(kDraftsFolder), std::string(suite) + ".toml");
}

}  // namespace

DraftStore::DraftStore(Workspace workspace) : workspace_(std::move(workspace)) {
  writer_.setMaxThreadCount(1);
}

std::vector<DraftStore::Draft> DraftStore::load() const {
  std::vector<Draft> drafts;
  for (const Suite& suite : suites()) {
    try {
      const std::string text = readTextFile(draftPath(workspace_, suite.name));
      drafts.push_back({parsePlan(text, ""), text.starts_with(kEditedMark)});
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  return drafts;
}

void DraftStore::saveInBackground(const Draft& draft) {
  writer_.start([workspace = workspace_, draft] {
    try {
      // A plan that would not read back leaves the last good one in place.
      const std::string text = planTextWithoutSecrets(checkedPlan(draft.plan));
      workspace.create(kDraftsFolder);
      writeFileAtomically(draftPath(workspace, draft.plan.suite),
                          std::string(draft.isEdited ? kEditedMark : "") + text, Readers::OwnerAlone);
    } catch (const std::runtime_error&) {
      return;
    }
  });
}

}  // namespace limno
