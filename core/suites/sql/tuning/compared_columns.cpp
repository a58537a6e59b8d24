#include "suites/sql/tuning/compared_columns.h"

#include <algorithm>
#include <optional>

namespace limno {
namespace {

constexpr size_t kMostComparedColumns = 3;

// An Operand is a name with its qualifiers, or any other single token.
struct Operand {
  size_t begin;
  size_t end;
};

class ConditionReader {
 public:
  ConditionReader(SqlTokens tokens, const ConditionScope& scope) : tokens_(tokens), scope_(scope) {}

  ColumnNames read() {
    for (size_t at = 1; at + 1 < tokens_.size(); ++at) {
      size_t end = at;
      std::string sign;
      for (; end < tokens_.size() && tokens_[end].isOneOf({"=", "<", ">", "!"}); ++end)
        sign += tokens_[end].text;
      if (sign.empty() && tokens_[at].isOneOf({"in", "between"})) sign = tokens_[end++].text;
      if (sign.empty() || end == tokens_.size()) continue;
      if (sign != "<>" && sign != "!=") {
        ColumnNames& names = sign == "=" || sign == "==" || sign == "in" ? matched_ : bounded_;
        addIfCompared(operandBefore(at), operandAt(end), names);
        addIfCompared(operandAt(end), operandBefore(at), names);
      }
      at = end;
    }
    std::erase_if(bounded_, [&](const std::string& name) { return std::ranges::count(matched_, name) > 0; });
    if (!bounded_.empty()) matched_.push_back(bounded_.front());
    matched_.resize(std::min(matched_.size(), kMostComparedColumns));
    return matched_;
  }

 private:
  Operand operandBefore(size_t end) const {
    size_t begin = end - 1;
    while (begin > 1 && tokens_[begin - 1].is(".")) begin -= 2;
    return {begin, end};
  }

  Operand operandAt(size_t begin) const {
    size_t end = begin + 1;
    while (end + 1 < tokens_.size() && tokens_[end].is(".")) end += 2;
    return {begin, end};
  }

  bool isOwnColumn(Operand operand) const {
    const SqlToken& name = tokens_[operand.end - 1];
    return name.isName() && std::ranges::count(scope_.columns, name.text) > 0 &&
           (operand.end - operand.begin == 1 || tokens_[operand.end - 3].text == scope_.alias);
  }

  bool isFixed(Operand operand) const {
    const SqlToken& last = tokens_[operand.end - 1];
    if (isOwnColumn(operand) || last.isOneOf({",", "}"})) return false;
    return scope_.takesOuterColumns || !last.isName() || !scope_.otherColumns.contains(last.text);
  }

  void addIfCompared(Operand column, Operand other, ColumnNames& names) const {
    const auto computes = [&](size_t at) {
      return at < tokens_.size() && tokens_[at].isOneOf({"+", "-", "*", "/", "%", "|", ":"});
    };
    const bool isCall = column.end < tokens_.size() && tokens_[column.end].is("(");
    // In DATE '2026-01-31', the word is no column.
    const bool isType = column.end < tokens_.size() && tokens_[column.end].kind == SqlToken::Kind::Literal;
    if (!isOwnColumn(column) || isCall || isType || computes(column.end) ||
        (column.begin > 0 && computes(column.begin - 1)) || !isFixed(other))
      return;
    const std::string& name = tokens_[column.end - 1].text;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }

  SqlTokens tokens_;
  const ConditionScope& scope_;
  ColumnNames matched_;
  ColumnNames bounded_;
};

}  // namespace

ColumnNames comparedColumns(SqlTokens conditions, const ConditionScope& scope) {
  return ConditionReader(conditions, scope).read();
}

}  // namespace limno
