"""Changes a Delta table with the library deltalake."""

from collections.abc import Iterable
from typing import Any

import deltalake
import pyarrow as pa
from library_changes import CHANGE, LibraryTable, LibraryWorker


class DeltaTable(LibraryTable):
    opened: Any = None

    @staticmethod
    def library() -> str:
        return str(deltalake.__version__)

    def latest(self) -> Any:
        """A session reads only those commits that it has not yet seen."""
        if self.opened is None:
            self.opened = deltalake.DeltaTable(self.path)
        else:
            self.opened.update_incremental()
        return self.opened

    def query(self, sql: str, name: str, version: int | None) -> tuple[list[str], Iterable[Any]]:
        table = self.latest() if version is None else deltalake.DeltaTable(self.path, version)
        rows = pa.RecordBatchReader.from_stream(deltalake.QueryBuilder().register(name, table).execute(sql))
        return rows.schema.names, rows

    def merging(self, rows: Any) -> Any:
        same_key = " AND ".join(f'target."{name}" = source."{name}"' for name in self.key)
        # A source that is in memory lets deltalake skip the files outside its range of keys.
        return self.latest().merge(rows, same_key, "source", "target", streamed_exec=False)

    def values_of(self, rows: Any) -> dict[str, str]:
        return {f'"{name}"': f'source."{name}"' for name in rows.column_names if name != CHANGE}

    def update(self, rows: Any, condition: str | None = None) -> None:
        self.merging(rows).when_matched_update(self.values_of(rows), condition).execute()

    def call_append(self, batch: str) -> None:
        properties = {name.removeprefix("table."): value for name, value in self.start["settings"].items()}
        rows = self.rows_of(batch).drop_columns(CHANGE)
        deltalake.write_deltalake(self.path, rows, mode="append", configuration=properties)

    def call_delete(self, batch: str) -> None:
        self.merging(self.rows_of(batch).select(self.key)).when_matched_delete().execute()

    def call_merge_last(self, batch: str) -> None:
        rows = self.last_changes(batch)
        values = self.values_of(rows)
        merge = (
            self.merging(rows).when_matched_delete(f"source.{CHANGE} = 'delete'").when_matched_update(values)
        )
        merge.when_not_matched_insert(values, f"source.{CHANGE} <> 'delete'").execute()

    def call_compact(self) -> None:
        self.latest().optimize.compact()

    def call_cluster(self, column: str) -> None:
        self.latest().optimize.z_order([column])

    def call_expire(self) -> None:
        self.latest().vacuum(0, dry_run=False, enforce_retention_duration=False)

    def call_remove_orphans(self) -> None:
        self.latest().vacuum(0, dry_run=False, enforce_retention_duration=False, full=True)

    def call_add_column(self, name: str) -> None:
        self.latest().alter.add_columns(deltalake.Field(name, "long"))

    def call_version(self) -> list[int]:
        return [self.latest().version()]

    def call_live_files(self) -> list[int]:
        sizes = self.latest().get_add_actions()["size_bytes"].to_pylist()
        return [len(sizes), 0, sum(sizes)]


if __name__ == "__main__":
    LibraryWorker(DeltaTable).run()
