"""Reads Limno's staged tables as Arrow, and turns an answer in Arrow into rows."""

import datetime
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import csv, dataset, parquet
from serving import ROWS_A_BATCH, AnswerTooLarge, Message
from sql_service import Converter

TYPES = {
    "boolean": pa.bool_(),
    "integer": pa.int32(),
    "bigint": pa.int64(),
    "double": pa.float64(),
    "date": pa.date32(),
    "timestamp": pa.timestamp("us"),
    "varchar": pa.string(),
}
FOLDER_SHAPES = {
    r"-?\d{1,18}": "bigint",
    r"\d{4}-\d\d-\d\d": "date",
    r"\d{4}-\d\d-\d\d[ T][\d:.]+": "timestamp",
}


def type_named(name: str) -> Any:
    return TYPES.get(name) or pa.decimal128(*map(int, re.findall(r"\d+", name)))


def csv_rows(table: Message) -> Any:
    return csv.open_csv(
        table["path"],
        csv.ReadOptions(block_size=max(2**24, 2 * table["longest_row"])),
        csv.ParseOptions(newlines_in_values=table["line_ends"], ignore_empty_lines=False),
        csv.ConvertOptions(
            column_types={name: type_named(kind) for name, kind in table["columns"]},
            null_values=[""],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )


def folder_type(values: Any) -> Any:
    """A column that stands in the folders' names gets the type that the other engines give it."""
    texts = [str(value) for value in values.to_pylist()]
    for shape, name in FOLDER_SHAPES.items():
        if all(re.fullmatch(shape, text) for text in texts):
            return TYPES[name]
    return pa.string()


def storable(kind: Any) -> Any:
    """Table formats have neither finer times than microseconds, nor other zones than UTC."""
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz and "UTC")
    return kind.value_type if pa.types.is_dictionary(kind) else kind


def parquet_rows(table: Message) -> Any:
    files = [str(file) for file in sorted(Path(table["path"]).rglob("*.parquet"))]
    place = {"source": files, "partition_base_dir": table["path"]}
    found = dataset.dataset(partitioning="hive", **place).partitioning
    stored = pa.unify_schemas([parquet.read_schema(file) for file in files], promote_options="permissive")
    in_folders = [
        (name, folder_type(values))
        for name, values in zip(found.schema.names, found.dictionaries, strict=True)
        if name not in stored.names
    ]
    # The fields are made anew, as DuckDB reads only NULLs from a Delta table whose files have field ids.
    schema = pa.schema([(field.name, storable(field.type)) for field in stored] + in_folders)
    partitioning = dataset.partitioning(pa.schema(in_folders), flavor="hive")
    rows = dataset.dataset(schema=schema, partitioning=partitioning, **place)
    return (rows.scanner() if table["limit"] is None else rows.head(table["limit"])).to_reader()


def staged_rows(table: Message) -> Any:
    """Returns a reader of batches, in the layout's order. Only sorting holds all rows in memory."""
    rows = parquet_rows(table) if table["format"] == "parquet" else csv_rows(table)
    if order := table["layout"]["sort_by"]:
        return rows.read_all().sort_by([(column, "ascending") for column in order]).to_reader(2**17)
    return rows


def values_of(column: Any) -> list[Any]:
    if pa.types.is_timestamp(column.type):
        # Answers are compared as instants, so the zone can go.
        column = column.cast(pa.timestamp("us", column.type.tz), safe=False).cast(pa.timestamp("us"))
    if pa.types.is_duration(column.type):
        column = column.cast(pa.duration("us"), safe=False)
    values: list[Any] = column.to_pylist(maps_as_pydicts="lossy")
    if not pa.types.is_interval(column.type):
        return values
    return [
        span and datetime.timedelta(30 * span.months + span.days, microseconds=span.nanoseconds / 1000)
        for span in values
    ]


def gathered(batches: Iterable[Any], columns: Sequence[str], limits: Message) -> Converter:
    """Takes all batches of an answer, unless that passes Limno's limits."""
    kept = []
    rows = size = 0
    for batch in batches:
        kept.append(batch)
        rows += batch.num_rows
        size += batch.nbytes
        # Arrow's offsets and padding count for nothing in the limit on bytes.
        most_bytes = limits["most_bytes"] + 16 * limits["most_values"]
        if rows > limits["most_rows"] or rows * len(columns) > limits["most_values"] or size > most_bytes:
            raise AnswerTooLarge

    def converted() -> Iterator[Sequence[Any]]:
        for batch in kept:
            for first in range(0, batch.num_rows, ROWS_A_BATCH):
                yield from zip(*map(values_of, batch.slice(first, ROWS_A_BATCH).columns), strict=True)

    return lambda: (columns, converted())
