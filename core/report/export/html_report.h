#pragma once

#include <functional>
#include <string>
#include <vector>

#include "report/table.h"

namespace limno {

// HtmlPage builds one self-contained page. It treats everything that it is given as text, never as markup.
class HtmlPage {
 public:
  explicit HtmlPage(std::string title) : title_(std::move(title)) {}

  void heading(const std::string& text, int level);
  void paragraph(const std::string& text);
  void emphasized(const std::string& text);
  void list(const std::vector<std::string>& items);
  void table(const Table& table);
  void preformatted(const std::string& text);
  // What `fill` adds stays folded under the title until the reader opens it.
  void folded(const std::string& title, const std::function<void()>& fill);
  // Each pair is a picture's title and its SVG.
  void pictures(const std::vector<std::pair<std::string, std::string>>& pictures);

  std::string text() const;

 private:
  std::string title_;
  std::string body_;
};

std::string escapeHtml(std::string_view text);

}  // namespace limno
