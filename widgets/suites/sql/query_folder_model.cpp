#include "suites/sql/query_folder_model.h"

#include <filesystem>

#include "base/paths.h"
#include "suites/sql/editing/expected_file.h"
#include "suites/sql/query_folder.h"
#include "support/dialogs.h"
#include "support/text.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {

QueryFolderModel::QueryFolderModel(Session& session) : session_(session) {}

void QueryFolderModel::open(const std::string& folder, QueryFiles onDisk, QueryFiles ofWorkload) {
  reloader_.cancel();
  autosave_.discardChanges();
  folder_ = folder;
  onDisk_ = std::make_shared<QueryFiles>(onDisk);
  own_ = std::move(onDisk);
  ofWorkload_ = std::move(ofWorkload);
  blankNewFiles_.clear();
  Q_EMIT filesChanged();
}

void QueryFolderModel::reload() {
  if (folder_.empty() || !isSaved()) return;
  reloader_.start([folder = folder_](const Job&) { return readQueryFiles(folder); },
                  [this](QueryFiles onDisk) {
                    if (onDisk != filesToSave()) open(folder_, std::move(onDisk), ofWorkload_);
                  });
}

std::vector<std::string> QueryFolderModel::queries() const {
  std::vector<std::string> names;
  for (const std::string& file : namesInOrder(files())) {
    if (std::string name = nameOfQueryFile(file).query; std::ranges::count(names, name) == 0)
      names.push_back(std::move(name));
  }
  return names;
}

void QueryFolderModel::setText(const std::string& file, const std::string& sql) {
  reloader_.cancel();
  if (!own_.contains(file)) blankNewFiles_.insert(file);
  own_[file] = sql;
  if (!trimmed(sql).empty()) blankNewFiles_.erase(file);
  if (blankNewFiles_.contains(file)) return;
  autosave_.noteChange();
}

void QueryFolderModel::removeFile(const std::string& file) {
  own_.erase(file);
  save({}, {});
  Q_EMIT filesChanged();
}

std::vector<std::string> QueryFolderModel::namesWithin(const std::string& query) const {
  std::vector<std::string> names{query};
  for (const auto& [file, sql] : own_) {
    if (nameOfQueryFile(file).query == query)
      std::ranges::copy(queryNamesIn(file, sql), std::back_inserter(names));
  }
  return names;
}

void QueryFolderModel::remove(const std::string& query) {
  const std::vector<std::string> names = namesWithin(query);
  std::erase_if(own_, [&](const auto& file) { return nameOfQueryFile(file.first).query == query; });
  save({}, {}, [folder = folder_, names] {
    for (const std::string& name : names) std::filesystem::remove(expectedPathOf(folder, name));
  });
  Q_EMIT filesChanged();
}

void QueryFolderModel::rename(const std::string& query, const std::string& newName) {
  if (newName == query) return;
  if (newName != usableName(newName) || newName.find('.') != kNowhere)
    throw InputError(tr("A query's name can't hold a point or a slash.").toStdString());
  // On macOS, names that differ only in case are the same file.
  if (std::ranges::any_of(queries(), [&](const std::string& other) {
        return other != query && asciiLowered(other) == asciiLowered(newName);
      }))
    throw InputError(phrase("the name '{}' is taken", newName));
  const std::vector<std::string> names = namesWithin(query);
  for (const std::string& file : namesInOrder(own_)) {
    if (nameOfQueryFile(file).query != query) continue;
    const std::string renamed = newName + file.substr(query.size());
    own_[renamed] = std::move(own_.extract(file).mapped());
    if (blankNewFiles_.erase(file) > 0) blankNewFiles_.insert(renamed);
  }
  save({}, {}, [folder = folder_, names, query, newName] {
    for (const std::string& name : names) {
      // A query with a label of its own keeps that.
      if (name != query &&
          !(name.starts_with(query + "-") && parseWholeNumber(name.substr(query.size() + 1))))
        continue;
      const std::string to = expectedPathOf(folder, newName + name.substr(query.size()));
      if (pathExists(expectedPathOf(folder, name)) && !pathExists(to))
        std::filesystem::rename(expectedPathOf(folder, name), to);
    }
  });
  Q_EMIT filesChanged();
}

void QueryFolderModel::saveOrAsk(QWidget* window, const Continuation& then) {
  if (isSaved()) return then();
  save(then, [this, window, then] {
    confirm(window, tr("The queries in %1 could not be saved. Discard their changes?").arg(toQt(folder_)),
            tr("To keep them, cancel, and copy their text."), tr("Discard"), [this, then] {
              autosave_.discardChanges();
              then();
            });
  });
}

QueryFiles QueryFolderModel::filesToSave() const {
  QueryFiles files = own_;
  std::erase_if(files, [&](const auto& file) { return blankNewFiles_.contains(file.first); });
  return files;
}

void QueryFolderModel::save(Continuation then, Continuation ifFailed,
                            const std::function<void()>& alongWithIt) {
  reloader_.cancel();
  autosave_.save(
      [folder = folder_, files = filesToSave(), onDisk = onDisk_, alongWithIt](const Workspace& workspace) {
        if (parentFolder(folder) == workspace.path(kSqlFolder)) workspace.create(kSqlFolder);
        saveQueryFiles(folder, *onDisk, files);
        *onDisk = files;
        if (alongWithIt) alongWithIt();
      },
      std::move(then), std::move(ifFailed));
}

}  // namespace limno
