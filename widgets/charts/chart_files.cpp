#include "charts/chart_files.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "base/atomic_file.h"
#include "base/paths.h"
#include "charts/chart_view.h"
#include "report/export/report_files.h"
#include "support/text.h"

namespace limno {
namespace {

constexpr QSize kSize(kChartWidth, kChartHeight);

void paint(ChartView& view, QPaintDevice& device) {
  QPainter painter(&device);
  view.drawInto(painter, kSize);
}

void writePng(ChartView& view, QIODevice& out) {
  QImage image(kSize * kPngDensity, QImage::Format_RGB32);
  image.setDevicePixelRatio(kPngDensity);
  paint(view, image);
  image.save(&out, "PNG");
}

void writeSvg(ChartView& view, QIODevice& out) {
  QBuffer drawn;
  QSvgGenerator svg;
  svg.setOutputDevice(&drawn);
  svg.setSize(kSize);
  svg.setViewBox(QRect({}, kSize));
  svg.setDescription(toQt(kSvgDescription));
  paint(view, svg);
  // Qt names this machine's font alone, and a browser that lacks it would fall back on Times.
  static const QRegularExpression kFamily(u"font-family=\"([^\"']*)\""_s);
  out.write(
      QString::fromUtf8(drawn.data()).replace(kFamily, u"font-family=\"'\\1', sans-serif\""_s).toUtf8());
}

void writePdf(ChartView& view, QIODevice& out) {
  QPdfWriter pdf(&out);
  pdf.setResolution(72);  // a point for a pixel
  pdf.setPageSize(QPageSize(kSize, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  pdf.setTitle(toQt(view.chart().title));
  paint(view, pdf);
}

}  // namespace

void writeChartFiles(const Chart& chart, const std::string& folder) {
  ChartView view(&lightTheme());
  view.setChart(chart);
  // The SVG comes first, as the next report knows the other two by it.
  for (const auto& [ending, write] :
       {std::pair{".svg", &writeSvg}, {".png", &writePng}, {".pdf", &writePdf}}) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(view, buffer);
    writeFileAtomically(joinPath(folder, chart.id + ending), buffer.data().toStdString());
  }
}

}  // namespace limno
