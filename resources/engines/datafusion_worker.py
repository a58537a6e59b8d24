"""Runs the SQL that Limno sends in DataFusion, on Parquet files or on Lance tables."""

from pathlib import Path
from typing import Any

import datafusion
import pyarrow as pa
from arrow_rows import gathered, staged_rows
from datafusion_profile import profile_of
from pyarrow import parquet
from serving import Message
from sql_service import Converter, SqlService, bytes_in

# DataFusion shares a file among its threads by row groups.
ROWS_A_GROUP = 2**17
ONLY_QUERIES = (
    datafusion.SQLOptions().with_allow_ddl(False).with_allow_dml(False).with_allow_statements(False)
)


class ParquetFiles:
    ending = ".parquet"
    version = ""
    layout_keys = ["sort_by", "compression"]

    def write(self, table: Message, path: Path) -> None:
        rows = staged_rows(table)
        compression = (table["layout"]["compression"] or "snappy").replace("uncompressed", "none")
        with parquet.ParquetWriter(path, rows.schema, compression=compression) as writer:
            for batch in rows:
                writer.write_batch(batch, ROWS_A_GROUP)

    def register(self, context: Any, name: str, path: Path) -> None:
        # As an address, the path's brackets and stars are no wildcards.
        context.register_parquet(name, path.as_uri() + ("/" if path.is_dir() else ""))


class LanceTables:
    ending = ".lance"
    layout_keys = ["indexes", "sort_by"]

    def __init__(self) -> None:
        import lance

        self.lance = lance
        self.version = f", lance {lance.__version__}"

    def write(self, table: Message, path: Path) -> None:
        written = self.lance.write_dataset(staged_rows(table), path)
        # A scalar index has one column. Lance combines those that a filter names.
        columns = [*table["key"][:1], *(index[0] for index in table["indexes"])]
        columns += [column for index in table["layout"]["indexes"] for column in index]
        for column in dict.fromkeys(columns):
            written.create_scalar_index(column, "BTREE")

    def register(self, context: Any, name: str, path: Path) -> None:
        table = self.lance.dataset(path)
        context.register_table(
            name, self.lance.FFILanceTableProvider(table, with_row_id=False, with_row_addr=False)
        )


class Worker(SqlService[Any]):
    def on_start(self, request: Message) -> Message:
        pa.set_cpu_count(request["threads"])
        self.folder = Path(request["folder"])
        self.storage = LanceTables() if request["lance"] else ParquetFiles()
        self.memory = request["memory"]
        self.settings = {
            "datafusion.execution.target_partitions": str(request["threads"]),
            "datafusion.catalog.information_schema": "true",
            # The following settings make SQL mean what it does in the other engines.
            "datafusion.execution.time_zone": "+00:00",
            "datafusion.sql_parser.parse_float_as_decimal": "true",
        } | request["settings"]
        self.paths: dict[str, Path] = {}
        self.prepared: list[str] = []
        if existing := request["options"].get("database"):
            self.find_tables(Path(existing))
        self.on_reset(request)
        abilities = dict.fromkeys(("parquet", "reopen", "set", "profile", "prepare", "clients"), True)
        version = datafusion.__version__ + self.storage.version
        reply = {"protocol": 1, "suite": "sql", "storage": "disk", "version": version}
        return reply | abilities | {"layout": self.storage.layout_keys}

    def find_tables(self, folder: Path) -> None:
        for path in sorted(folder.iterdir()):
            if any((path / mark).is_dir() for mark in ("_delta_log", ".hoodie", "metadata", "snapshot")):
                raise ValueError(f"{path} is kept by a table format, so not all of its files count")
            if path.suffix == self.storage.ending or any(path.rglob("*" + self.storage.ending)):
                self.paths[path.name.removesuffix(self.storage.ending).lower()] = path

    def register(self, name: str) -> None:
        self.storage.register(self.sessions[0], '"' + name.replace('"', '""') + '"', self.paths[name])

    def connect(self) -> Any:
        return self.sessions[0]

    def fetch(self, session: Any, sql: str, limits: Message) -> Converter:
        frame = session.sql_with_options(sql, ONLY_QUERIES)
        return gathered(
            (batch.to_pyarrow() for batch in frame.execute_stream()), frame.schema().names, limits
        )

    def on_table(self, request: Message) -> None:
        self.storage.write(request["table"], self.folder / (request["table"]["name"] + self.storage.ending))
        self.on_reopen(request)

    def on_reopen(self, request: Message) -> None:
        name = request["table"]["name"]
        self.paths[name] = self.folder / (name + self.storage.ending)
        self.register(name)

    def on_bytes(self, request: Message) -> Message:
        # What `prepare` makes stays in memory, where Limno can't see its size.
        return {"bytes": request["table"] and bytes_in(self.paths[request["table"]])}

    def on_prepare(self, request: Message) -> None:
        self.on_set(request)
        self.prepared += request["sql"]

    def on_set(self, request: Message) -> None:
        self.sessions[0].sql(request["sql"][0]).collect()

    def on_reset(self, _: Message) -> None:
        config = datafusion.SessionConfig(self.settings)
        runtime = datafusion.RuntimeEnvBuilder().with_fair_spill_pool(self.memory * 4 // 5)
        self.sessions[0] = datafusion.SessionContext(config, runtime.with_temp_file_path(self.folder))
        for name in self.paths:
            self.register(name)
        for statement in self.prepared:
            self.on_set({"sql": [statement]})

    def on_profile(self, request: Message) -> Message:
        sql = f"EXPLAIN {'ANALYZE' if request['runs'] else 'FORMAT INDENT'} {request['sql'][0]}"
        return profile_of(self.sessions[0].sql(sql).to_pydict()["plan"][-1], self.table_in)

    def table_in(self, scan: str) -> str:
        return next((name for name, path in self.paths.items() if f"/{path.name}" in scan), "")


if __name__ == "__main__":
    Worker().run()
