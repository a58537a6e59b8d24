#include "report/export/html_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/resources.h"
#include "text/strings.h"

namespace limno {
namespace {

// An SVG that is embedded as an image can neither run a script nor clash with another SVG's ids.
std::string dataAddress(std::string_view svg) {
  constexpr std::string_view kReserved = "%#\"'<>&";
  std::string address = "data:image/svg+xml,";
  for (const char c : svg) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || byte > '~' || kReserved.find(c) != std::string_view::npos) {
      address += fmt::format("%{:02X}", byte);
    } else {
      address += c;
    }
  }
  return address;
}

std::string element(std::string_view tag, std::string_view text, std::string_view attributes = {}) {
  return fmt::format("<{0}{2}>{1}</{0}>", tag, escapeHtml(text), attributes);
}

}  // namespace

void HtmlPage::heading(const std::string& text, int level) {
  body_ += element(fmt::format("h{}", level), text) + '\n';
}

void HtmlPage::paragraph(const std::string& text) {
  body_ += element("p", text) + '\n';
}

void HtmlPage::emphasized(const std::string& text) {
  body_ += element("p", text, " class=\"answer\"") + '\n';
}

void HtmlPage::folded(const std::string& title, const std::function<void()>& fill) {
  body_ += "<details>\n" + element("summary", title) + '\n';
  fill();
  body_ += "</details>\n";
}

void HtmlPage::list(const std::vector<std::string>& items) {
  body_ += "<ul>\n";
  for (const std::string& item : items) body_ += element("li", item) + '\n';
  body_ += "</ul>\n";
}

void HtmlPage::table(const Table& table) {
  const auto alignment = [&](size_t column) {
    return table.columns[column].numeric ? " class=\"number\"" : "";
  };
  body_ += "<div class=\"table\"><table>\n";
  if (table.hasHeader()) {
    body_ += "<tr>";
    for (size_t column = 0; column < table.columns.size(); ++column)
      body_ += element("th", table.columns[column].title, alignment(column));
    body_ += "</tr>\n";
  }
  for (size_t row = 0; row < table.rows.size(); ++row) {
    body_ += "<tr>";
    for (size_t column = 0; column < table.rows[row].size(); ++column) {
      body_ += element("td", table.rows[row][column],
                       table.alarms.contains({row, column}) ? " class=\"alarm\"" : alignment(column));
    }
    body_ += "</tr>\n";
  }
  body_ += "</table></div>\n";
}

void HtmlPage::preformatted(const std::string& text) {
  body_ += element("pre", text) + '\n';
}

void HtmlPage::pictures(const std::vector<std::pair<std::string, std::string>>& pictures) {
  body_ += "<div class=\"charts\">\n";
  for (const auto& [title, svg] : pictures)
    body_ += fmt::format("<img alt=\"{}\" src=\"{}\">\n", escapeHtml(title), dataAddress(svg));
  body_ += "</div>\n";
}

std::string HtmlPage::text() const {
  return fmt::format(
      "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
      "content=\"width=device-width, initial-scale=1\">\n"
      "{}\n<style>\n{}</style>\n</head>\n<body>\n{}\n{}</body>\n</html>\n",
      element("title", title_), resourceText("report.css"), element("h1", title_), body_);
}

std::string escapeHtml(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      case '\'':
        escaped += "&#39;";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

}  // namespace limno
