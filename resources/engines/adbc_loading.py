"""Loads one of Limno's tables through SQL alone, for a server that takes no bulk ingest."""

import math
from collections.abc import Iterator
from typing import Any

from adbc_systems import Dialect
from arrow_rows import staged_rows, values_of
from serving import Message

LONGEST_STATEMENT = 500_000


def name_in(dialect: Dialect, name: str) -> str:
    quote = dialect.name_quote
    return quote + name.replace(quote, 2 * quote) + quote


def text_in(dialect: Dialect, text: str) -> str:
    if not dialect.escapes_with_backslash:
        return "'" + text.replace("'", "''") + "'"
    return (
        "'" + text.translate({ord("\\"): "\\\\", ord("'"): "\\'", ord("\n"): "\\n", ord("\r"): "\\r"}) + "'"
    )


def type_in(dialect: Dialect, kind: str) -> str:
    name, bracket, digits = kind.partition("(")
    return dialect.types.get(name, name) + bracket + digits


def literal_in(dialect: Dialect, value: Any, kind: str) -> str:
    if value is None:
        return "NULL"
    if kind == "varchar":
        return text_in(dialect, value)
    if kind in ("boolean", "integer", "bigint"):
        return str(value)
    if kind == "double" and math.isfinite(value):
        return f"{value:.17e}"
    text = format(value, "f") if kind.startswith("decimal") else str(value)
    # Some systems cast only to a decimal that has no digits named.
    target = "bignumeric" if type_in(dialect, kind).startswith("bignumeric") else type_in(dialect, kind)
    return f"CAST('{text}' AS {target})"


def loading_statements(dialect: Dialect, schema: str, table: Message) -> Iterator[str]:
    # A server without sessions would put a table with a bare name among the user's own.
    name = f"{name_in(dialect, schema)}.{name_in(dialect, table['name'])}"
    kinds = [kind for _, kind in table["columns"]]
    columns = ", ".join(
        f"{name_in(dialect, column)} {type_in(dialect, kind)}" for column, kind in table["columns"]
    )
    yield f"CREATE TABLE {name} ({columns})"
    rows: list[str] = []
    size = 0
    for batch in staged_rows(table):
        for row in zip(*map(values_of, batch.columns), strict=True):
            literals = (literal_in(dialect, value, kind) for value, kind in zip(row, kinds, strict=True))
            rows.append(f"({', '.join(literals)})")
            size += len(rows[-1])
            if size > LONGEST_STATEMENT:
                yield f"INSERT INTO {name} VALUES {','.join(rows)}"
                rows, size = [], 0
    if rows:
        yield f"INSERT INTO {name} VALUES {','.join(rows)}"
