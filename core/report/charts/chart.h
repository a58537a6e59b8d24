#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Charts as plain data. One Qt view draws them, for the screen and for files alike.
namespace limno {

struct Axis {
  std::string title;
  std::string unit;  // as for formatValue()
  bool log = false;
  bool wholeNumbers = false;
  // If there are any, the values 0, 1, 2… stand for these.
  std::vector<std::string> categories;

  bool operator==(const Axis&) const = default;
};

struct ChartPoint {
  double x = 0;
  double y = 0;
  // An interval along y; none where they are equal.
  double low = 0;
  double high = 0;
  std::string tip;               // the exact values, in lines
  std::optional<size_t> sample;  // the query that it stands for, by its place in the run

  bool operator==(const ChartPoint&) const = default;
};

struct Series {
  enum class Style : uint8_t {
    Line,    // with a marker at each point
    Dashed,  // likewise, for a base run
    Curve,   // no markers
    Guide,   // thin and dotted: a fit or a bound
    Dots,
    Rings,  // outliers
    Bars,
    Cells  // of a heat map: its color is a shade, below kCellShades, or negative for a problem
  };

  std::string name;  // empty: not in the legend
  Style style = Style::Line;
  int color = 0;  // in the palette; negative for the neutral one
  std::vector<ChartPoint> points;
  double barWidth = 0.8;  // along x

  bool operator==(const Series&) const = default;
};

constexpr int kCellShades = 6;

// No series but a heat map's is longer, so that drawing stays quick however much was measured.
constexpr size_t kMostChartPoints = 500;

struct Chart {
  std::string id;  // fit for a file name
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;

  bool operator==(const Chart&) const = default;
};

// Evenly spaced items, the first and last among them, if there are more than kMostChartPoints.
template <class T>
std::vector<T> thinned(std::vector<T> items) {
  if (items.size() <= kMostChartPoints) return items;
  std::vector<T> kept;
  kept.reserve(kMostChartPoints);
  for (size_t i = 0; i < kMostChartPoints; ++i)
    kept.push_back(std::move(items[i * (items.size() - 1) / (kMostChartPoints - 1)]));
  return kept;
}

}  // namespace limno
