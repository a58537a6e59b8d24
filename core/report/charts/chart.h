#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Charts are plain data. One Qt view draws them, both on the screen and into files.
namespace limno {

struct Axis {
  std::string title;
  std::string unit;  // as for formatValue()
  bool log = false;
  bool wholeNumbers = false;
  // If there are categories, the values 0, 1, 2… on this axis stand for them.
  std::vector<std::string> categories;

  bool operator==(const Axis&) const = default;
};

struct ChartPoint {
  double x = 0;
  double y = 0;
  // These two bound an interval along y, or along x if y has categories. There is none if they are equal.
  double low = 0;
  double high = 0;
  std::string tip;               // the exact values, in lines
  std::optional<size_t> sample;  // the query that it stands for, by its place in the run
  std::string label;             // drawn in a cell, above a bar or beside a mark

  bool operator==(const ChartPoint&) const = default;
};

struct Series {
  enum class Style : uint8_t {
    Line,    // with a marker at each point
    Dashed,  // a dashed Line, as for a base run
    Curve,   // no markers
    Guide,   // thin and dotted: a fit or a bound
    Dots,
    Rings,  // outliers
    Marks,  // large markers, which take the place of bars on a log axis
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

// Only a heat map's series may have more points, so that drawing stays quick for any size of run.
constexpr size_t kMostChartPoints = 500;

struct Chart {
  std::string id;  // fit for a file name
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;

  bool operator==(const Chart&) const = default;
};

// Returns at most kMostChartPoints evenly spaced items, including the first and the last.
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
