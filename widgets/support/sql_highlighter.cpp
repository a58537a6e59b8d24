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
        uR"((--.*)|('[^']*'?|\b\d[\d.]*\b)|"[^"]*"?|\b(%1)\b)"_s.arg(sqlKeywords().join(u'|')),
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

QStringList sqlKeywords() {
  return u"ALL AND AS ASC BETWEEN BY CASE CAST CROSS DESC DISTINCT ELSE END EXCEPT EXISTS FROM FULL GROUP "
         u"HAVING IN INNER "
         u"INTERSECT IS JOIN LEFT LIKE LIMIT NOT NULL OFFSET ON OR ORDER OUTER OVER PARTITION RIGHT ROLLUP "
         u"SELECT THEN UNION "
         u"USING WHEN WHERE WITH"_s.split(u' ');
}

void highlightSql(QTextDocument* document) {
  new SqlHighlighter(document);  // The document owns it.
}

}  // namespace limno
