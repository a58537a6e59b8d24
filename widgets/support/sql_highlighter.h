#pragma once

class QTextDocument;

namespace limno {

// Colors keywords, literals and comments for as long as the document lives.
void highlightSql(QTextDocument* document);

}  // namespace limno
