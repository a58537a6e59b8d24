#include "window/manual_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include "support/controls.h"
#include "support/text.h"
#include "support/theme.h"

namespace limno {
namespace {

constexpr int kPictureWidth = 820;

// Returns the name by which a link leads to this heading.
QString anchorOf(const QString& heading) {
  static const QRegularExpression kMarks(u"[^\\w -]"_s, QRegularExpression::UseUnicodePropertiesOption);
  return heading.toLower().remove(kMarks).replace(u' ', u'-');
}

// Qt's Markdown is cramped, has blue links in any theme, and shows pictures at their full size.
void restyle(QTextDocument& document, const QUrl& page) {
  std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
      format.setTopMargin(18);
      format.setBottomMargin(6);
      cursor.setBlockFormat(format);
    }
    for (auto part = block.begin(); !part.atEnd(); ++part) {
      QTextCharFormat format = part.fragment().charFormat();
      if (format.isAnchor()) format.setForeground(currentTheme().accent);
      if (format.isImageFormat()) {
        const QUrl address = page.resolved(QUrl(format.toImageFormat().name()));
        const QImage picture(u':' + address.path());
        const int width = std::min(picture.width(), kPictureWidth);
        if (!picture.isNull())
          document.addResource(QTextDocument::ImageResource, address,
                               picture.scaledToWidth(width, Qt::SmoothTransformation));
        format.setProperty(QTextFormat::ImageName, address.toString());
      }
      cursor.setPosition(part.fragment().position());
      cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
      if (format.isAnchor() || format.isImageFormat()) changes.emplace_back(cursor, format);
    }
  }
  for (auto& [cursor, format] : changes) cursor.setCharFormat(format);
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setCellPadding(5);
    format.setBorderCollapse(true);
    format.setBorderBrush(currentTheme().border);
    table->setFormat(format);
  }
}

}  // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), browser_(new QTextBrowser), back_(makeButton(tr("Back"), "manualBack", [this] {
        visited_.removeLast();
        display(visited_.takeLast());
      })) {
  setWindowTitle(tr("Limno's manual"));
  browser_->setObjectName("manual");
  browser_->setAccessibleName(windowTitle());
  browser_->setOpenLinks(false);
  browser_->document()->setDocumentMargin(18);
  setLayout(column(
      {row({back_, makeButton(tr("Contents"), "manualContents", [this] { showPage(u"README.md#manual"_s); }),
            Stretch{}}),
       Grow{browser_}}));
  layout()->setContentsMargins(12, 12, 12, 12);
  resize(920, 680);
  connect(browser_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
}

void ManualWindow::showPage(const QString& address) {
  show();
  raise();
  activateWindow();
  browser_->setFocus();
  display(QUrl(u"qrc:/manual/"_s + address));
}

void ManualWindow::follow(const QUrl& link) {
  if (link.isRelative()) return display(visited_.back().resolved(link));
  QDesktopServices::openUrl(link);
}

void ManualWindow::display(const QUrl& page) {
  QFile file(u':' + page.path());
  const QString text = file.open(QIODevice::ReadOnly)
                           ? QString::fromUtf8(file.readAll())
                           : tr("This file is among Limno's sources, and no part of the manual.");
  visited_.push_back(page);
  back_->setEnabled(visited_.size() > 1);
  browser_->setMarkdown(page.path().endsWith(u".md") ? text : u"````\n%1\n````"_s.arg(text));
  restyle(*browser_->document(), page);
  for (QTextBlock block = browser_->document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0 || anchorOf(block.text()) != page.fragment()) continue;
    // Going there from the end leaves the heading at the top.
    browser_->moveCursor(QTextCursor::End);
    browser_->setTextCursor(QTextCursor(block));
    browser_->ensureCursorVisible();
    return;
  }
}

}  // namespace limno
