#pragma once

#include <QColor>
#include <QIcon>

#include <array>
#include <cstdint>

namespace limno {

struct Theme {
  QColor window;
  QColor surface;  // tables, fields, cards and charts
  QColor sidebar;
  QColor border;
  QColor grid;
  QColor text;
  QColor muted;
  QColor accent;
  QColor onAccent;
  QColor accentTint;
  QColor danger;
  QColor dangerTint;
  // After Okabe and Ito: these stay apart under the common kinds of color blindness.
  std::array<QColor, 8> series;

  // Negative for the neutral color.
  QColor seriesColor(int index) const {
    return index < 0 ? text : series[static_cast<size_t>(index) % series.size()];
  }
};

enum class ThemeChoice : uint8_t { System, Light, Dark };

const Theme& lightTheme();
const Theme& currentTheme();

// Restyles the whole application.
void applyTheme(ThemeChoice choice);

// One of resources/icons. Line icons follow the theme, and all stay sharp at any size.
QIcon iconNamed(const QString& name);

}  // namespace limno
