"""Gives DuckDB the tables of Iceberg, Delta and DuckLake."""

import importlib.util
from pathlib import Path

import duckdb
from duckdb_files import quoted
from duckdb_tables import name_list, rows_of, sorted_rows_of
from s3_access import s3_access
from serving import Message
from sql_service import bytes_in

EXTENSIONS = {
    "iceberg": ["httpfs", "avro", "iceberg"],
    "delta": ["httpfs", "delta"],
    "ducklake": ["ducklake"],
}


def load_extension(database: duckdb.DuckDBPyConnection, name: str) -> None:
    package = importlib.util.find_spec(f"duckdb_extension_{name}")
    if package is None or package.origin is None:
        raise ValueError(f"the package duckdb-extension-{name} is missing")
    database.load_extension(str(next(Path(package.origin).parent.rglob(f"{name}.duckdb_extension"))))


def allow_s3(database: duckdb.DuckDBPyConnection, place: Message) -> None:
    s3 = s3_access(place)
    options = {"REGION": s3.region, "KEY_ID": s3.key, "SECRET": s3.secret, "SESSION_TOKEN": s3.token}
    if s3.endpoint:
        scheme, _, host = s3.endpoint.partition("://")
        options |= {"ENDPOINT": host, "URL_STYLE": "path", "USE_SSL": str(scheme == "https").lower()}
    listed = ", ".join(f"{name} {quoted(value)}" for name, value in options.items() if value)
    database.execute(f"CREATE TEMPORARY SECRET (TYPE s3, {listed})")


def attach(database: duckdb.DuckDBPyConnection, table: Message) -> None:
    if table["metadata"]:
        source = f"iceberg_scan({quoted(table['metadata'])})"
    else:
        # An attached table reads its log once, as the other engines' tables do, and not for each query.
        source = name_list([f"delta {table['name']}"])
        database.execute(
            f"ATTACH {quoted(table['location'])} AS {source} (TYPE delta, PIN_SNAPSHOT, READ_ONLY)"
        )
    database.execute(f"CREATE VIEW memory.{name_list([table['name']])} AS FROM {source}")


class DuckLake:
    """Has the same methods as Tables. Its catalog is a DuckDB file beside the Parquet files."""

    def __init__(self, database: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self.database = database
        self.folder = folder / "ducklake"
        self.folder.mkdir(exist_ok=True)
        catalog = quoted(f"ducklake:{self.folder}/catalog.ducklake")
        # Small tables would otherwise be kept in the catalog, and be no lake tables at all.
        database.execute(f"ATTACH {catalog} AS lake (DATA_INLINING_ROW_LIMIT 0); USE lake")

    def load(self, table: Message) -> None:
        name, layout = name_list([table["name"]]), table["layout"]
        self.database.execute(f"CREATE TABLE {name} AS FROM ({rows_of(table)}) LIMIT 0")
        # DuckLake's month() is the month of any year, so a finer part needs the coarser ones too.
        spans = ["year", "month", "day", "hour"]
        parts = []
        for part in layout["partition_by"]:
            column = name_list([part["column"]])
            coarser = spans[: spans.index(part["transform"]) + 1] if part["transform"] else []
            parts += [f"{span}({column})" for span in coarser] or [column]
        if parts:
            self.database.execute(f"ALTER TABLE {name} SET PARTITIONED BY ({', '.join(parts)})")
        size = layout["file_size"] and f"{layout['file_size']}B"
        for option, value in (("parquet_compression", layout["compression"]), ("target_file_size", size)):
            if value:
                self.database.execute(
                    "CALL lake.set_option(?, ?, table_name => ?)", [option, value, table["name"]]
                )
        self.database.execute(f"INSERT INTO {name} {sorted_rows_of(table)}")

    def reopen(self, table: Message) -> None:
        """The catalog has kept it."""

    def prepare(self, statement: str) -> None:
        self.database.execute(statement)

    def bytes_of(self, table: str | None) -> int | None:
        if table is None:
            return bytes_in(self.folder)
        sql = "SELECT file_size_bytes FROM ducklake_table_info('lake') WHERE table_name = ?"
        return int(self.database.execute(sql, [table]).fetchall()[0][0])
