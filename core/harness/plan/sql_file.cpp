#include "harness/plan/sql_file.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/resources.h"
#include "tables/sql_names.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

constexpr std::string_view kSectionMark = "-- name:";
constexpr std::string_view kRepeatMark = "-- each hop";
constexpr std::string_view kInnerMark = "-- each inner hop";
constexpr std::string_view kEndMark = "-- end of hop";
constexpr std::string_view kQueryStart = "query ";

// docs/change-sql.md explains these. Each of the second list holds one statement or expression.
constexpr std::array kTableSections{"create table",   "drop table",    "current view",  "range index",
                                    "update index",   "feed view",     "refresh view",  "create pending",
                                    "append pending", "deferred view", "clear pending", "drop pending",
                                    "version",        "live files",    "files"};
constexpr std::array kExpressionSections{
    "last changes",  "deferred rows", "at version",       "read",           "plan",
    "literal",       "exponent",      "decimal text",     "early text",     "type key",
    "type nullable", "type boolean",  "type integer",     "type bigint",    "type double",
    "type decimal",  "type date",     "type timestamp",   "type varchar",   "type long varchar",
    "type binary",   "type list",     "type map",         "type struct",    "number integer",
    "number double", "number date",   "number timestamp", "number varchar", "number list",
    "number map"};

bool isComment(std::string_view line) {
  return line.empty() || line.starts_with("--");
}

std::string sectionName(std::string_view line, const Place& place) {
  std::vector<std::string> known = taskNames();
  known.insert(known.end(), {"session", "clear", "create", "index", "size", "flatten", "write", "upsert"});
  known.insert(known.end(), kWriteSections.begin(), kWriteSections.end());
  known.insert(known.end(), kTableSections.begin(), kTableSections.end());
  known.insert(known.end(), kExpressionSections.begin(), kExpressionSections.end());
  std::string name(trimmed(line.substr(kSectionMark.size())));
  if (std::ranges::find(known, name) != known.end()) return name;
  if (name.starts_with(kQueryStart)) {
    const std::string query = name.substr(kQueryStart.size());
    if (asciiSqlName(query) == query && query != kStateQuery) return name;
    throw InputError(
        place, phrase("a query's name takes only a to z, digits and _, and can't be '{}'", kStateQuery));
  }
  throw InputError(place, withSuggestion(phrase("unknown section '{}'", excerpt(name)), name, known));
}

}  // namespace

SqlFile::SqlFile(std::string_view text, const std::string& path) {
  std::vector<Block>* section = nullptr;
  std::map<std::string, Place> starts;
  for (Place place{path, 1}; !text.empty(); ++place.line) {
    const std::string_view whole = takeLine(text);
    const std::string_view line = trimmed(whole);
    if (line.starts_with(kSectionMark)) {
      const std::string name = sectionName(line, place);
      if (!starts.emplace(name, place).second)
        throw InputError(place, phrase("there are two sections '{}'", name));
      section = &(sections_[name] = {Block()});
    } else if (section != nullptr && (line == kRepeatMark || line == kInnerMark)) {
      section->push_back({line == kInnerMark ? 1 : 0});
    } else if (section != nullptr && line == kEndMark) {
      section->emplace_back();
    } else if (!isComment(line)) {
      if (section == nullptr)
        throw InputError(place, phrase("SQL must follow a line such as '-- name: match'"));
      section->back().text.append(whole) += '\n';
    }
  }

  std::vector<std::string> single = taskNames();
  single.insert(single.end(), {"size", "flatten"});
  single.insert(single.end(), kExpressionSections.begin(), kExpressionSections.end());
  for (const auto& [name, place] : starts) {
    if (sections_[name].back().hopsShort)
      throw InputError(place, phrase("the section '{}' lacks a line '{}'", name, kEndMark));
    const bool isSingle = std::ranges::count(single, name) > 0 || name.starts_with(kQueryStart);
    if (isSingle && statements(name, 2).size() != 1)
      throw InputError(place, phrase("the section '{}' must have exactly one statement", name));
  }
}

SqlFile SqlFile::of(const Setup& setup) {
  return of(setup, builtInSql(setup));
}

SqlFile SqlFile::of(const Setup& setup, std::string_view builtIn) {
  SqlFile file(builtIn, setup.engine + ".sql");
  if (setup.sql.empty()) return file;
  SqlFile own(readTextFile(setup.sql), setup.sql);
  if (own.sections_.empty()) throw InputError({setup.sql}, phrase("is empty"));
  own.sections_.merge(file.sections_);
  return own;
}

std::vector<std::string> SqlFile::statements(const std::string& section, int radius) const {
  if (!has(section)) return {};
  std::string all;
  for (const auto& [hopsShort, text] : sections_.at(section)) {
    if (!hopsShort) all += text;
    for (int hop = 1; hopsShort && hop <= radius - *hopsShort; ++hop)
      all += filledIn(text, {{"{hop}", std::to_string(hop)}, {"{previous}", std::to_string(hop - 1)}});
  }
  all = filledIn(all, {{"{radius}", std::to_string(radius)}, {"{inner}", std::to_string(radius - 1)}});

  std::vector<std::string> statements(1);
  for (std::string_view rest = all; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    const bool ends = trimmed(line).ends_with(';');
    statements.back().append(ends ? line.substr(0, line.rfind(';')) : line) += '\n';
    if (ends) statements.emplace_back();
  }
  std::erase_if(statements, [](const std::string& statement) { return trimmed(statement).empty(); });
  return statements;
}

std::string SqlFile::statement(const std::string& section, int radius) const {
  return joined(statements(section, radius), ";");
}

std::vector<std::string> SqlFile::queryNames() const {
  std::vector<std::string> names;
  for (const auto& [name, blocks] : sections_) {
    if (name.starts_with(kQueryStart)) names.push_back(name.substr(kQueryStart.size()));
  }
  return names;
}

std::string SqlFile::query(const std::string& name) const {
  return statement(std::string(kQueryStart) + name);
}

std::string SqlFile::hash() const {
  uint64_t hash = 0;
  for (const auto& [name, blocks] : sections_) hash = hashBytes(statement(name, 2), hashBytes(name, hash));
  return hashText(hash);
}

std::string layeredSql(const std::vector<std::string_view>& texts) {
  // Each has its first line and its text. The comments before any section come first.
  std::vector<std::pair<std::string_view, std::string>> sections(1);
  for (std::string_view text : texts) {
    for (size_t current = 0; !text.empty();) {
      const std::string_view line = takeLine(text);
      if (line.starts_with(kSectionMark)) {
        current =
            std::ranges::find(sections, line, &decltype(sections)::value_type::first) - sections.begin();
        sections.resize(std::max(sections.size(), current + 1));
        sections[current] = {line, ""};
      }
      if (!line.empty()) sections[current].second.append(line) += '\n';
    }
  }
  std::string layered;
  for (const auto& [name, text] : sections) layered += (layered.empty() ? "" : "\n") + text;
  return layered;
}

std::string filledIn(std::string_view sql, const SqlPlaceholders& values) {
  std::string filled;
  for (size_t open = sql.find('{'); open != std::string_view::npos; open = sql.find('{')) {
    const auto value = values.find(sql.substr(open, sql.find('}', open) + 1 - open));
    filled.append(sql.substr(0, open)) += value == values.end() ? "{" : value->second;
    sql.remove_prefix(open + (value == values.end() ? 1 : value->first.size()));
  }
  return filled.append(sql);
}

std::string builtInSql(const Setup& setup) {
  return setup.command.empty() ? std::string(resourceText(fmt::format("engines/{}.sql", setup.engine))) : "";
}

}  // namespace limno
