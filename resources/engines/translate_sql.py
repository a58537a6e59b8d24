"""Translates queries from one dialect to others. It reads request.json, and writes reply.json."""

import json
import re
from pathlib import Path

import sqlglot
from serving import Message
from sqlglot import exp


def is_integer(value: exp.Expression, integer_columns: list[str]) -> bool:
    if isinstance(value, exp.Column):
        return value.name.lower() in integer_columns
    if isinstance(value, (exp.Paren, exp.Neg, exp.Min, exp.Max)):
        return is_integer(value.this, integer_columns)
    if isinstance(value, (exp.Add, exp.Sub, exp.Mul, exp.Mod, exp.IntDiv)):
        return is_integer(value.left, integer_columns) and is_integer(value.right, integer_columns)
    if isinstance(value, exp.Cast):
        return bool(value.is_type(*exp.DataType.INTEGER_TYPES))
    return isinstance(value, exp.Count) or bool(value.is_int)


def keep_integer_division(query: exp.Expression, engine: str, integer_columns: list[str]) -> None:
    """sqlglot knows no column's type, and so would let 7 / 2 become 3.5 where the dialect means 3."""
    if sqlglot.Dialect.get_or_raise(engine).TYPED_DIVISION:
        return
    for division in reversed(list(query.find_all(exp.Div))):
        left, right = division.left, division.right
        # DuckDB's // goes by its operands' types itself.
        has_integers = is_integer(left, integer_columns) and is_integer(right, integer_columns)
        if division.args.get("typed") and (engine == "duckdb" or has_integers):
            division.replace(exp.IntDiv(this=left, expression=right))


def translate(sql: str, engine: str, request: Message) -> Message:
    # DataFusion follows PostgreSQL's SQL.
    engine, dialect = (name.replace("datafusion", "postgres") for name in (engine, request["dialect"]))
    try:
        query = sqlglot.parse_one(sql, read=dialect)
        keep_integer_division(query, engine, request["integer_columns"])
        return {
            "sql": query.sql(engine, pretty=True, comments=False, unsupported_level=sqlglot.ErrorLevel.RAISE)
        }
    except Exception as error:
        # The message underlines the place with codes for a terminal.
        return {"problem": re.sub(r"\x1b\[\d+m", "", str(error)).split("\n")[0] or repr(error)}


def main() -> None:
    request = json.loads(Path("request.json").read_bytes())
    replies = [translate(query["sql"], query["engine"], request) for query in request["queries"]]
    Path("reply.json").write_text(json.dumps(replies))


if __name__ == "__main__":
    main()
