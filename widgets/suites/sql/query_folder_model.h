#pragma once

#include <set>

#include "session/autosave.h"
#include "suites/sql/query_files.h"

namespace limno {

// Holds the .sql files of one folder while they are edited, and saves each change by itself. A workload's
// queries lie below them, so that changing one makes a file of its name.
class QueryFolderModel : public QObject {
  Q_OBJECT

 public:
  explicit QueryFolderModel(Session& session);

  // Drops any change that is not saved.
  void open(const std::string& folder, QueryFiles onDisk, QueryFiles ofWorkload);
  // Takes what other programs have changed, unless the user has changed something too.
  void reload();

  QueryFiles files() const { return overlaid(ofWorkload_, own_); }
  // Returns the names of the files without dialect and ending.
  std::vector<std::string> queries() const;
  bool isOwn(const std::string& file) const { return own_.contains(file); }
  bool isOfWorkload(const std::string& query) const { return ofWorkload_.contains(query + ".sql"); }

  // A new file is saved only once it has some text.
  void setText(const std::string& file, const std::string& sql);
  void removeFile(const std::string& file);
  // These two take the query's expected result along. rename() throws InputError for a name that won't do.
  void remove(const std::string& query);
  void rename(const std::string& query, const std::string& newName);

  bool isSaved() const { return autosave_.isSaved(); }
  void saveNow() { autosave_.saveNow(); }
  // Calls back once the changes are saved or, if they can't be, once the user has discarded them.
  void saveOrAsk(QWidget* window, const Continuation& then);

 Q_SIGNALS:
  // This follows all changes but setText().
  void filesChanged();

 private:
  // `alongWithIt` runs in the background, and only if the files were saved.
  void save(Continuation then, Continuation ifFailed, const std::function<void()>& alongWithIt = {});
  std::vector<std::string> namesWithin(const std::string& query) const;
  QueryFiles filesToSave() const;

  Session& session_;
  std::string folder_;
  QueryFiles own_;
  QueryFiles ofWorkload_;
  std::set<std::string> blankNewFiles_;
  std::shared_ptr<QueryFiles> onDisk_;  // which only the thread that saves may touch
  Autosave autosave_{session_, [this] { save({}, {}); }};
  Loader reloader_;
};

}  // namespace limno
