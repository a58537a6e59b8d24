"""Changes a Lance table with the library pylance."""

import datetime
from collections.abc import Iterable
from typing import Any

import datafusion
import lance
import pyarrow as pa
from library_changes import CHANGE, LibraryTable, LibraryWorker
from pyarrow import compute


class LanceTable(LibraryTable):
    opened: Any = None
    context: Any = None

    @staticmethod
    def library() -> str:
        return f"{lance.__version__}, datafusion {datafusion.__version__}"

    def latest(self) -> Any:
        """A session keeps its caches of metadata and indexes."""
        if self.opened is None:
            self.opened = lance.dataset(self.path)
        else:
            self.opened.checkout_latest()
        return self.opened

    def query(self, sql: str, name: str, version: int | None) -> tuple[list[str], Iterable[Any]]:
        if self.context is None:
            settings = {
                "datafusion.execution.target_partitions": str(self.start["threads"]),
                "datafusion.execution.time_zone": "+00:00",
            }
            self.context = datafusion.SessionContext(
                datafusion.SessionConfig(settings | self.start["settings"])
            )
        table = self.latest() if version is None else self.latest().checkout_version(version)
        self.context.deregister_table(name)
        self.context.register_table(
            name, lance.FFILanceTableProvider(table, with_row_id=False, with_row_addr=False)
        )
        frame = self.context.sql(sql)
        stream = frame.execute_stream()
        return frame.schema().names, (batch.to_pyarrow() for batch in stream)

    def update(self, rows: Any, condition: str | None = None) -> None:
        self.latest().merge_insert(self.key).when_matched_update_all(condition).execute(
            rows.drop_columns(CHANGE)
        )

    def call_append(self, batch: str) -> None:
        table = lance.write_dataset(self.rows_of(batch).drop_columns(CHANGE), self.path, mode="append")
        table.create_scalar_index(self.key[0], "BTREE")

    def call_delete(self, batch: str) -> None:
        self.latest().merge_insert(self.key).when_matched_delete().execute(
            self.rows_of(batch).select(self.key)
        )

    def call_merge_last(self, batch: str) -> None:
        """Lance can't delete just some of the rows that match, but can delete some that don't."""
        rows, table = self.last_changes(batch), self.latest()
        deletes = compute.equal(rows[CHANGE], "delete")
        merge = table.merge_insert(self.key).when_matched_update_all().when_not_matched_insert_all()
        deleted = rows.filter(deletes).select(self.key)
        if deleted.num_rows > 0:
            merge = merge.when_not_matched_by_source_delete(filter_for(deleted))
        merge.execute(rows.filter(compute.invert(deletes)).drop_columns(CHANGE))

    def call_compact(self) -> None:
        self.latest().optimize.compact_files(materialize_deletions_threshold=0)
        self.latest().optimize.optimize_indices()

    def call_expire(self) -> None:
        self.latest().cleanup_old_versions(datetime.timedelta(0))

    def call_remove_orphans(self) -> None:
        self.latest().cleanup_old_versions(datetime.timedelta(0), delete_unverified=True)

    def call_create_index(self, column: str) -> None:
        self.latest().create_scalar_index(column, "BTREE", name=f"{column}_idx")

    def call_optimize_index(self, column: str) -> None:
        self.latest().optimize.optimize_indices(index_names=[f"{column}_idx"])

    def call_add_column(self, name: str) -> None:
        self.latest().add_columns(pa.field(name, pa.int64()))

    def call_rename_column(self, name: str, new_name: str) -> None:
        self.latest().alter_columns({"path": name, "name": new_name})

    def call_version(self) -> list[int]:
        return [self.latest().version]

    def call_live_files(self) -> list[int]:
        fragments = [fragment.metadata for fragment in self.latest().get_fragments()]
        data = [self.path / "data" / file.path for fragment in fragments for file in fragment.files]
        deletes = [self.path / one.deletion_file.path(one.id) for one in fragments if one.deletion_file]
        return [len(data), len(deletes), sum(file.stat().st_size for file in data + deletes)]


def literals_of(values: Any) -> list[str]:
    texts = values.cast(pa.timestamp("us") if pa.types.is_timestamp(values.type) else values.type).cast(
        pa.string()
    )
    if pa.types.is_integer(values.type) or pa.types.is_boolean(values.type):
        return list(texts.to_pylist())
    if pa.types.is_decimal(values.type):
        kind = f"decimal({values.type.precision}, {values.type.scale})"
    else:
        kind = {"string": "", "double": "double", "date32[day]": "date"}.get(str(values.type), "timestamp(6)")
    return [kind + " '" + text.replace("'", "''") + "'" for text in texts.to_pylist()]


def any_of(conditions: list[str]) -> str:
    """A long chain of ORs would be too deep for the parser."""
    half = len(conditions) // 2
    return conditions[0] if half == 0 else f"({any_of(conditions[:half])} OR {any_of(conditions[half:])})"


def filter_for(keys: Any) -> str:
    """Returns a condition that holds for just these keys."""
    *outer, inner = [f"`{name}`" for name in keys.column_names]
    lasts: dict[tuple[str, ...], list[str]] = {}
    for *start, last in zip(*map(literals_of, keys.columns), strict=True):
        lasts.setdefault(tuple(start), []).append(last)
    return any_of(
        [
            " AND ".join([*map("{} = {}".format, outer, start), f"{inner} IN ({', '.join(values)})"])
            for start, values in lasts.items()
        ]
    )


if __name__ == "__main__":
    LibraryWorker(LanceTable).run()
