#include "suites/sql/sql_text_edit.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

#include "support/sql_highlighter.h"
#include "support/text.h"
#include "support/theme.h"

namespace limno {

SqlTextEdit::SqlTextEdit()
    : words_(new QStringListModel(sqlKeywords(), this)), completer_(new QCompleter(words_, this)) {
  setObjectName("sqlText");
  setAccessibleName(tr("SQL"));
  setPlaceholderText(tr("Write a query. Ctrl+Enter runs it, and Ctrl+Space completes a name."));
  setTabChangesFocus(true);
  setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  highlightSql(document());
  completer_->setWidget(this);
  completer_->setCaseSensitivity(Qt::CaseInsensitive);

  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(wordBeforeCursor().size()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(word);
  });
  // Coloring the text counts as a change for textChanged(), but not for this signal.
  connect(document(), &QTextDocument::contentsChange, this, [this](int, int removed, int added) {
    if (isShowing_ || removed + added == 0 ||
        !(document()->isUndoAvailable() || document()->isRedoAvailable()))
      return;
    setExtraSelections({});
    Q_EMIT edited();
  });
}

void SqlTextEdit::setSql(const std::string& sql) {
  isShowing_ = true;
  setPlainText(toQt(sql));
  isShowing_ = false;
  setExtraSelections({});
}

// toPlainText() would turn a no-break space within a literal into a plain one.
std::string SqlTextEdit::sql() const {
  return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toStdString();
}

void SqlTextEdit::setNames(QStringList names) {
  names.sort();
  names.removeDuplicates();
  words_->setStringList(names + sqlKeywords());
}

void SqlTextEdit::markError(TextSpan span) {
  const std::string text = sql();
  const auto positionOf = [&](size_t bytes) { return static_cast<int>(toQt(text.substr(0, bytes)).size()); };
  QTextEdit::ExtraSelection mark{textCursor(), {}};
  mark.cursor.setPosition(positionOf(span.begin));
  setTextCursor(mark.cursor);
  mark.cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
  mark.format.setBackground(currentTheme().dangerTint);
  mark.format.setUnderlineColor(currentTheme().danger);
  mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
  setExtraSelections({mark});
}

void SqlTextEdit::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  // The completer acts on these keys if the editor leaves them alone.
  if (completer_->popup()->isVisible() &&
      (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
    if (key == Qt::Key_Escape || completer_->popup()->currentIndex().isValid()) return event->ignore();
    completer_->popup()->hide();
  }
  if (key == Qt::Key_Space && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier))
    return offerCompletions(true);
  QPlainTextEdit::keyPressEvent(event);
  if (event->text().isEmpty()) return completer_->popup()->hide();
  offerCompletions(false);
}

QString SqlTextEdit::wordBeforeCursor() const {
  const QString line = textCursor().block().text().left(textCursor().positionInBlock());
  qsizetype start = line.size();
  while (start > 0 && (line[start - 1].isLetterOrNumber() || line[start - 1] == u'_')) --start;
  return line.mid(start);
}

// A list that opens by itself has nothing chosen, so that Enter still ends the line.
void SqlTextEdit::offerCompletions(bool isAskedFor) {
  constexpr qsizetype kShortestStart = 3;
  const QString word = wordBeforeCursor();
  completer_->setCompletionPrefix(word);
  const bool isComplete =
      completer_->completionCount() == 1 && completer_->currentCompletion().size() == word.size();
  if (!isAskedFor && (word.size() < kShortestStart || isComplete)) return completer_->popup()->hide();
  QRect place = cursorRect();
  place.setWidth(completer_->popup()->sizeHintForColumn(0) +
                 completer_->popup()->verticalScrollBar()->sizeHint().width());
  completer_->complete(place);
  completer_->popup()->setCurrentIndex(isAskedFor ? completer_->completionModel()->index(0, 0)
                                                  : QModelIndex());
}

}  // namespace limno
