"""Says in ClickHouse's SQL how to make one of Limno's tables, or to read one of Iceberg or Delta."""

from clickhouse_sessions import quoted
from s3_access import S3Access
from serving import Message

LAYOUT_KEYS = ["indexes", "partition_by", "sort_by", "compression"]
TYPES = {"integer": "Int32", "bigint": "Int64", "double": "Float64", "varchar": "String"}
# The first that the server has is taken. It would store a time outside these years as another one.
TIME_TYPES = {
    "date": [("Date32", "1900", "2299"), ("Date", "1970", "2105")],
    "timestamp": [("DateTime64(6, 'UTC')", "1900", "2299"), ("DateTime('UTC')", "1970", "2105")],
}
SPANS = {"year": "toYear", "month": "toYYYYMM", "day": "toDate", "hour": "toStartOfHour"}
CODECS = {"zstd": "ZSTD", "uncompressed": "NONE"}


def name_of(name: str) -> str:
    return quoted(name, "`")


def time_type(name: str, kind: str, facts: Message, known_types: set[str]) -> str:
    chosen, first, last = next(one for one in TIME_TYPES[kind] if one[0].partition("(")[0] in known_types)
    if facts["earliest"] and (facts["earliest"][:4] < first or facts["latest"][:4] > last):
        raise ValueError(
            f"ClickHouse's {chosen} holds only the years {first} to {last}, but '{name}' has others"
        )
    if facts["has_fractions"] and not chosen.startswith("DateTime64"):
        raise ValueError(f"this ClickHouse keeps whole seconds only, but '{name}' has fractions")
    return chosen


def structure_of(table: Message, known_types: set[str]) -> list[str]:
    columns = []
    for (name, kind), facts in zip(table["columns"], table["survey"], strict=True):
        if kind in TIME_TYPES:
            own = time_type(name, kind, facts, known_types)
        elif kind == "boolean":
            own = "Bool" if "Bool" in known_types else "UInt8"
        else:
            own = TYPES.get(kind) or kind.capitalize()
        # A column that may be NULL is slower to read.
        columns.append(f"{name_of(name)} {f'Nullable({own})' if facts['has_null'] else own}")
    return columns


def create_statement(table: Message, structure: list[str]) -> str:
    layout = table["layout"]
    if layout["compression"] and layout["compression"] not in CODECS:
        raise ValueError(f"ClickHouse compresses only with {', '.join(CODECS)}")
    codec = f" CODEC({CODECS[layout['compression']]})" if layout["compression"] else ""
    entries = [column + codec for column in structure]
    for number, index in enumerate(layout["indexes"], 1):
        entries.append(
            f"INDEX index_{number} ({', '.join(map(name_of, index))}) TYPE bloom_filter GRANULARITY 1"
        )
    order = layout["sort_by"] or table["key"]
    parts = [
        f"{SPANS.get(part['transform'], '')}({name_of(part['column'])})" for part in layout["partition_by"]
    ]
    sql = f"CREATE TABLE {name_of(table['name'])} ({', '.join(entries)}) ENGINE = MergeTree"
    sql += f" PARTITION BY ({', '.join(parts)})" if parts else ""
    sql += f" ORDER BY tuple({', '.join(map(name_of, order))})"
    nullable = {
        name for (name, _), facts in zip(table["columns"], table["survey"], strict=True) if facts["has_null"]
    }
    has_nullable_key = nullable & {*order, *(part["column"] for part in layout["partition_by"])}
    return sql + (" SETTINGS allow_nullable_key = 1" if has_nullable_key else "")


def attach_statement(table: Message, s3: S3Access) -> str:
    location: str = table["location"]
    engine = "Iceberg" if table["metadata"] else "DeltaLake"
    arguments = [quoted(location + "/")]
    if location.startswith("s3://"):
        server = s3.endpoint or f"https://s3.{s3.region}.amazonaws.com"
        keys = [quoted(key) for key in (s3.key, s3.secret, s3.token) if key]
        arguments = [quoted(f"{server}/{location.removeprefix('s3://')}/"), *keys]
    else:
        engine += "Local"
    sql = f"CREATE OR REPLACE TABLE {name_of(table['name'])} ENGINE = {engine}({', '.join(arguments)})"
    if not table["metadata"]:
        return sql
    # ClickHouse would otherwise take the file with the highest number, which no commit may have led to.
    file = table["metadata"].removeprefix(location + "/")
    return f"{sql} SETTINGS iceberg_metadata_file_path = {quoted(file)}"
