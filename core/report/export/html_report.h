#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"
#include "report/table.h"

namespace limno {

// Builds one self-contained page. All that it is given is text, never markup.
class HtmlPage {
 public:
  explicit HtmlPage(std::string title) : title_(std::move(title)) {}

  void heading(const std::string& text, int level);
  void paragraph(const std::string& text);
  void list(const std::vector<std::string>& items);
  void table(const Table& table);
  void preformatted(const std::string& text);
  // Each title with its SVG.
  void pictures(const std::vector<std::pair<std::string, std::string>>& pictures);

  std::string text() const;

 private:
  std::string title_;
  std::string body_;
};

std::string escapeHtml(std::string_view text);

}  // namespace limno
