#include "support/text.h"

#include <QDateTime>
#include <QLocale>

#include "text/strings.h"

namespace limno {

QString linesToQt(const std::vector<std::string>& lines) {
  return toQt(joined(lines, "\n"));
}

QString asRichText(const QString& plain) {
  return u"<span style='white-space:pre'>"_s + plain.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</span>"_s;
}

QString localTime(const std::string& stamp) {
  return QLocale().toString(QDateTime::fromString(toQt(stamp), Qt::ISODate).toLocalTime(),
                            QLocale::ShortFormat);
}

}  // namespace limno
