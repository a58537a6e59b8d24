"""Loads Limno's tables into DuckDB, as Parquet files or as its own tables, each in its layout."""

import glob
from pathlib import Path

import duckdb
from duckdb_files import parquet_in, parquet_pattern, quoted
from serving import Message

LAYOUT_KEYS = ["indexes", "partition_by", "sort_by", "compression", "file_size"]
# No plain name has a hyphen.
PARTITION = '"limno-partition"'


def name_list(names: list[str]) -> str:
    return ", ".join(quoted(name, '"') for name in names)


def rows_of(table: Message) -> str:
    if table["format"] == "parquet":
        return f"FROM {parquet_in(Path(table['path']))} LIMIT {table['limit'] or 'ALL'}"
    columns = ", ".join(f"{quoted(name)}: {quoted(kind)}" for name, kind in table["columns"])
    return (
        f"FROM read_csv({quoted(glob.escape(table['path']))}, columns = {{{columns}}}, header = true,"
        """ auto_detect = false, quote = '"', escape = '"', new_line = '\\n', allow_quoted_nulls = false,"""
        f" hive_partitioning = false, max_line_size = {max(2_000_000, table['longest_row'] + 2)})"
    )


def sorted_rows_of(table: Message) -> str:
    order = table["layout"]["sort_by"]
    return f"FROM ({rows_of(table)}) ORDER BY {name_list(order)}" if order else rows_of(table)


def partition_value(partition: Message) -> str:
    column = name_list([partition["column"]])
    return f"date_trunc({quoted(partition['transform'])}, {column})" if partition["transform"] else column


def copy_options(layout: Message) -> str:
    options = ["FORMAT parquet"]
    if layout["partition_by"]:
        options.append(f"PARTITION_BY ({PARTITION})")
    if layout["compression"]:
        options.append(f"COMPRESSION {quoted(layout['compression'])}")
    if layout["file_size"]:
        options.append(f"FILE_SIZE_BYTES {layout['file_size']}")
    return ", ".join(options)


class Tables:
    def __init__(self, database: duckdb.DuckDBPyConnection, folder: Path, as_parquet: bool) -> None:
        self.database = database
        self.folder = folder
        self.as_parquet = as_parquet
        self.has_own_file = False
        self.sizes: dict[str, int] = {}
        if not as_parquet:
            self.use_own_file()

    def use_own_file(self) -> None:
        """The views on Parquet files stay in memory."""
        self.database.execute(f"ATTACH IF NOT EXISTS {quoted(self.folder / 'lake.duckdb')} AS lake")
        self.database.execute("SET search_path = 'lake.main,memory.main'" if self.as_parquet else "USE lake")
        self.has_own_file = True

    def load(self, table: Message) -> None:
        self.sizes[table["name"]] = self.write_files(table) if self.as_parquet else self.create(table)

    def create(self, table: Message) -> int:
        name = name_list([table["name"]])
        before = self.bytes_in_own_file()
        self.database.execute(f"CREATE TABLE {name} AS {sorted_rows_of(table)}")
        for number, columns in enumerate(table["layout"]["indexes"], 1):
            index = name_list([f"{table['name']} index {number}"])
            self.database.execute(f"CREATE INDEX {index} ON {name} ({name_list(columns)})")
        self.database.execute("CHECKPOINT")
        return self.bytes_in_own_file() - before

    def write_files(self, table: Message) -> int:
        rows = sorted_rows_of(table)
        # A folder is named by a hash, as DuckDB mixes up values such as 'NULL' in a folder's name.
        if partitions := table["layout"]["partition_by"]:
            rows = (
                f"SELECT *, hash({', '.join(map(partition_value, partitions))}) AS {PARTITION} FROM ({rows})"
            )
        path = self.path_of(table)
        self.database.execute(f"COPY ({rows}) TO {quoted(path)} ({copy_options(table['layout'])})")
        # A table without rows has no partition, but a view needs a file.
        if path.is_dir() and not any(path.iterdir()):
            self.database.execute(f"COPY ({rows_of(table)}) TO {quoted(path / 'empty.parquet')}")
        self.reopen(table)
        return sum(file.stat().st_size for file in (path.rglob("*.parquet") if path.is_dir() else [path]))

    def path_of(self, table: Message) -> Path:
        layout = table["layout"]
        is_folder = layout["partition_by"] or layout["file_size"]
        return self.folder / f"{table['name']}{'.files' if is_folder else '.parquet'}"

    def reopen(self, table: Message) -> None:
        if self.as_parquet:
            files = f"read_parquet({parquet_pattern(self.path_of(table))}, hive_partitioning = false)"
            self.database.execute(f"CREATE VIEW {name_list([table['name']])} AS FROM {files}")

    def prepare(self, statement: str) -> None:
        self.use_own_file()
        self.database.execute(statement)
        self.database.execute("CHECKPOINT lake")

    def bytes_of(self, table: str | None) -> int | None:
        if table is not None:
            return self.sizes.get(table)
        return self.bytes_in_own_file() + (sum(self.sizes.values()) if self.as_parquet else 0)

    def bytes_in_own_file(self) -> int:
        sql = "SELECT used_blocks * block_size FROM pragma_database_size() WHERE database_name = 'lake'"
        return int(self.database.execute(sql).fetchall()[0][0]) if self.has_own_file else 0
