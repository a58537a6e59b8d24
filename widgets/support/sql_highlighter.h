#pragma once

#include <QStringList>

class QTextDocument;

namespace limno {

QStringList sqlKeywords();

// Colors keywords, literals and comments for as long as the document lives.
void highlightSql(QTextDocument* document);

}  // namespace limno
