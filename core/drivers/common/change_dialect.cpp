#include "drivers/common/change_dialect.h"

#include "base/json.h"
#include "base/resources.h"
#include "tables/column_facts.h"
#include "text/strings.h"

namespace limno {
namespace {

using TypeKind = ColumnType::Kind;

constexpr std::string_view kRefusal = "UNSUPPORTED";
std::string balancedSum(std::span<const std::string> terms) {
  if (terms.size() == 1) return terms.front();
  const size_t half = terms.size() / 2;
  return fmt::format("({} + {})", balancedSum(terms.first(half)), balancedSum(terms.subspan(half)));
}

std::string termOf(const std::string& number) {
  return fmt::format("coalesce(({}) % {} + {}, 0)", number, kChecksumPrime, kNotNullTerm);
}

std::string sideOf(const std::string& value, const std::string& condition) {
  return fmt::format("CASE WHEN {} IS NULL THEN 0 WHEN {} THEN 1 ELSE 2 END", value, condition);
}

std::string weighted(const std::string& term, ChecksumTerm kind, size_t place) {
  return fmt::format("{} * {}", term, checksumWeight(kind, place));
}

}  // namespace

std::string changeSqlFrom(const std::vector<std::string>& files) {
  std::vector<std::string_view> texts{resourceText("engines/changes/standard.sql")};
  for (const std::string& file : files)
    texts.push_back(resourceText(fmt::format("engines/changes/{}.sql", file)));
  return layeredSql(texts);
}

ChangeDialect::ChangeDialect(const Setup& setup, std::string_view builtIn)
    : engine_(setup.engine), sql_(SqlFile::of(setup, builtIn)), habits_(sqlHabitsOf(setup)) {}

std::vector<std::string> ChangeDialect::statements(const std::string& section,
                                                   const SqlPlaceholders& marks) const {
  if (!has(section)) throw Unsupported(phrase("the SQL of {} has no section '{}'", engine_, section));
  std::vector<std::string> statements = sql_.statements(section);
  for (std::string& statement : statements) {
    const std::string_view text = trimmed(statement);
    if (text.starts_with(kRefusal)) throw Unsupported(singleLine(text.substr(kRefusal.size())));
    statement = filledIn(text, marks);
  }
  return statements;
}

std::string ChangeDialect::expression(const std::string& section, const SqlPlaceholders& marks) const {
  return statements(section, marks).at(0);
}

std::string ChangeDialect::name(std::string_view column) const {
  return enclosedIn(column, habits_.nameQuote);
}

std::string ChangeDialect::eachName(const ColumnNames& columns, std::string_view pattern,
                                    std::string_view separator) const {
  std::vector<std::string> parts;
  parts.reserve(columns.size());
  for (const std::string& column : columns) parts.push_back(fmt::format(fmt::runtime(pattern), name(column)));
  return joined(parts, separator);
}

std::string ChangeDialect::typeOf(const Column& column, size_t longestBytes) const {
  if (!column.nativeType.empty()) return typeOfTree(Json::parse(column.nativeType));
  std::string usual = column.type.name();
  const bool isLong =
      column.type.kind == TypeKind::Varchar && longestBytes > kLongestShortText && has("type long varchar");
  const std::string section = isLong ? "type long varchar" : "type " + usual.substr(0, usual.find('('));
  if (!has(section)) return usual;
  return expression(section, {{"{length}", std::to_string(std::max<size_t>(1, longestBytes))},
                              {"{precision}", std::to_string(column.type.precision)},
                              {"{scale}", std::to_string(column.type.scale)}});
}

std::string ChangeDialect::typeOfTree(const Json& type) const {
  if (type == "binary") return expression("type binary", {});
  if (type.is_string()) return typeOf({"", typeNamed(type.get<std::string>()).value()});
  if (type.contains("list")) return expression("type list", {{"{element}", typeOfTree(type["list"])}});
  if (type.contains("map"))
    return expression("type map",
                      {{"{map_key}", typeOfTree(type["map"][0])}, {"{element}", typeOfTree(type["map"][1])}});
  std::vector<std::string> fields;
  for (const auto& [field, inner] : type.at("struct").items())
    fields.push_back(name(field) + " " + typeOfTree(inner));
  return expression("type struct", {{"{fields}", joined(fields, ", ")}});
}

std::string ChangeDialect::literalOf(const std::string& value, const Column& column) const {
  const TypeKind kind = column.type.kind;
  if (kind == TypeKind::Integer || kind == TypeKind::Bigint || kind == TypeKind::Boolean) return value;
  std::string text = quotedTextFor(habits_.quoting.value_or(SqlQuoting::Standard), value);
  if (kind == TypeKind::Varchar) return text;
  return expression("literal", {{"{text}", text}, {"{type}", typeOf(column)}});
}

std::string ChangeDialect::rowNumberOf(std::span<const Column> columns, Checksum checksum) const {
  std::vector<std::string> terms;
  std::vector<std::vector<std::string>> texts;
  for (size_t place = 0; place < columns.size(); ++place) {
    const ColumnType type = columns[place].type;
    const std::string value = name(columns[place].name);
    terms.push_back(weighted(quickTermOf(columns[place]), ChecksumTerm::Quick, place));
    if (checksum == Checksum::Quick) continue;
    if (type.kind == TypeKind::Double)
      terms.push_back(weighted(termOf(numberOf(value, type)), ChecksumTerm::Double, place));
    if (type.kind != TypeKind::Varchar && type.kind != TypeKind::Decimal) continue;
    if (texts.empty() || texts.back().size() == kTextsToAHash) texts.emplace_back();
    texts.back().push_back(fmt::format("coalesce({}, ''), '|'", textOf(value, type)));
  }
  for (size_t place = 0; place < texts.size(); ++place)
    terms.push_back(weighted(termOf(numberOf("concat(" + joined(texts[place], ", ") + ")", {})),
                             ChecksumTerm::Texts, place));
  return fmt::format("({}) % {}", balancedSum(terms), kChecksumPrime);
}

std::string ChangeDialect::digestOf(const Column& column) const {
  return numberOfTree(name(column.name), Json::parse(column.nativeType), 0);
}

std::string ChangeDialect::quickTermOf(const Column& column) const {
  if (!column.nativeType.empty()) return termOf(digestOf(column));
  const std::string value = name(column.name);
  if (column.type.kind == TypeKind::Boolean) return sideOf(value, value);
  if (column.type.kind == TypeKind::Varchar)
    return sideOf(value, expression("early text", {{"{value}", value}}));
  if (column.type.kind == TypeKind::Double || column.type.kind == TypeKind::Decimal)
    return sideOf(value, value + " < 1");
  return termOf(numberOf(value, column.type));
}

// The number is NULL for NULL, except that of a truth value, which is 0.
std::string ChangeDialect::numberOf(const std::string& value, ColumnType type) const {
  switch (type.kind) {
    case TypeKind::Boolean:
      return numberOf(sideOf(value, value), {TypeKind::Integer});
    case TypeKind::Bigint:
      return value;
    case TypeKind::Double:
      return fmt::format(
          "CASE WHEN {0} < 0 THEN -1 WHEN {0} IS NOT NULL THEN 1 END * ({1})", value,
          expression("number double",
                     {{"{value}", value}, {"{exponent}", expression("exponent", {{"{value}", value}})}}));
    case TypeKind::Decimal:
      return numberOf(textOf(value, type), {});
    default:
      return expression("number " + type.name(), {{"{value}", value}});
  }
}

// Equal values get equal numbers, in whatever order a format has kept a map's entries.
std::string ChangeDialect::numberOfTree(const std::string& value, const Json& type, int depth) const {
  if (type == "binary") return numberOf(value, {});
  if (type.is_string()) return numberOf(value, typeNamed(type.get<std::string>()).value());
  const auto term = [&](const std::string& part, const Json& partType) {
    return termOf(numberOfTree(part, partType, depth + 1));
  };
  if (type.contains("struct")) {
    std::vector<std::string> terms;
    for (const auto& [field, inner] : type["struct"].items())
      terms.push_back(weighted(term(value + "." + name(field), inner), ChecksumTerm::Quick, terms.size()));
    return fmt::format("CASE WHEN {} IS NOT NULL THEN {} END", value, balancedSum(terms));
  }
  const std::string item = fmt::format("limno_item{}", depth);
  const bool isList = type.contains("list");
  const std::string section = isList ? "number list" : "number map";
  if (!has(section)) throw Unsupported(phrase("Limno can't check lists or maps in {}", engine_));
  const std::string number = isList ? term(item, type["list"])
                                    : fmt::format("{} * {} % {}", term(item + ".key", type["map"][0]),
                                                  term(item + ".value", type["map"][1]), kChecksumPrime);
  return expression(
      section, {{"{value}", value}, {"{item}", item}, {"{place}", item + "_place"}, {"{number}", number}});
}

std::string ChangeDialect::textOf(const std::string& value, ColumnType type) const {
  if (type.kind != TypeKind::Decimal) return value;
  return fmt::format(
      "CASE WHEN {} IS NOT NULL THEN {} END", value,
      expression("decimal text", {{"{value}", value}, {"{scale}", std::to_string(type.scale)}}));
}

}  // namespace limno
