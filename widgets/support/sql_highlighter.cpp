#include "support/sql_highlighter.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

#include "support/text.h"
#include "support/theme.h"

namespace limno {
namespace {

class SqlHighlighter : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 protected:
  void highlightBlock(const QString& line) override {
    static const QRegularExpression kParts(
        uR"((--.*)|('[^']*'?|\b\d[\d.]*\b)|"[^"]*"?|\b(all|and|as|asc|between|by|case|cast|cross|desc|distinct|else|end|except|)"
        uR"(exists|from|full|group|having|in|inner|intersect|is|join|left|like|limit|not|null|offset|on|or|order|outer|over|)"
        uR"(partition|right|rollup|select|then|union|using|when|where|with)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const Theme& theme = currentTheme();
    for (const QRegularExpressionMatch& part : kParts.globalMatch(line)) {
      const QColor color = part.hasCaptured(1)   ? theme.muted
                           : part.hasCaptured(2) ? theme.danger
                           : part.hasCaptured(3) ? theme.accent
                                                 : theme.text;
      setFormat(static_cast<int>(part.capturedStart()), static_cast<int>(part.capturedLength()), color);
    }
  }
};

}  // namespace

void highlightSql(QTextDocument* document) {
  new SqlHighlighter(document);  // which owns it
}

}  // namespace limno
