#include "suites/keyword/keyword_delegate.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

#include "search/graph/keyword_ranking.h"
#include "support/text.h"
#include "text/keywords.h"

namespace limno {
namespace {

class KeywordEdit : public QLineEdit {
 public:
  KeywordEdit(QWidget* parent, std::optional<Graph> graph) : QLineEdit(parent), graph_(std::move(graph)) {
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(this, &QLineEdit::textEdited, this, &KeywordEdit::offer);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &KeywordEdit::take);
  }

 private:
  int wordStart() const { return static_cast<int>(text().left(cursorPosition()).lastIndexOf(u' ')) + 1; }

  void offer() {
    constexpr size_t kOffered = 7;
    const std::vector<std::string> typed =
        cutKeywords(text().left(cursorPosition()).mid(wordStart()).toStdString());
    QStringList words;
    if (graph_ && typed.size() == 1) {
      for (const KeywordId id : rankKeywords(*graph_, kOffered, typed.front()))
        words << toQt(graph_->keyword(id));
    }
    offers_->setStringList(words);
    if (words.isEmpty()) return completer_->popup()->hide();
    completer_->complete();
    // Enter keeps what was typed unless an offer is picked first.
    completer_->popup()->setCurrentIndex({});
  }

  void take(const QString& word) {
    setSelection(wordStart(), cursorPosition() - wordStart());
    insert(word + u' ');
  }

  std::optional<Graph> graph_;
  QStringListModel* offers_ = new QStringListModel(this);
  QCompleter* completer_ = new QCompleter(offers_, this);
};

}  // namespace

QWidget* KeywordDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                       const QModelIndex& index) const {
  auto* editor = new KeywordEdit(parent, model_.graph());
  editor->setAccessibleName(model_.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
  return editor;
}

}  // namespace limno
