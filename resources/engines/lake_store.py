"""Writes, lists and removes Iceberg and Delta tables without a JVM, for the engines that then read them."""

import contextlib
import functools
import importlib.metadata
import json
from typing import Any

import deltalake
import pyarrow as pa
from arrow_rows import staged_rows
from lake_catalog import Files, iceberg_catalog
from pyarrow import parquet
from pyiceberg import transforms
from pyiceberg.exceptions import ForbiddenError, NoSuchNamespaceError
from s3_access import plain_location
from serving import Message, dispatch, serve

TRANSFORMS = {
    None: transforms.IdentityTransform,
    "year": transforms.YearTransform,
    "month": transforms.MonthTransform,
    "day": transforms.DayTransform,
    "hour": transforms.HourTransform,
}


def described(name: str, table: Any) -> Message:
    return {
        "name": name,
        "location": plain_location(table.location()),
        "metadata": plain_location(table.metadata_location),
    }


class Store:
    def __init__(self) -> None:
        self.place: Message
        self.files: Files
        self.catalog: Any = None

    def on_start(self, request: Message) -> Message:
        pa.set_cpu_count(request["threads"])
        self.place = request["place"]
        self.files = Files(self.place)
        if self.place["catalog"]:
            self.catalog = iceberg_catalog(self.place, request["only_reads"])
        writer = "pyiceberg" if self.place["format"] == "iceberg" else "deltalake"
        return {"writer": f"{writer} {importlib.metadata.version(writer)}"}

    def folder_of(self, request: Message) -> str:
        return f"{plain_location(self.place['warehouse'])}/{request['schema']}"

    def on_make(self, request: Message) -> None:
        if self.catalog is not None:
            self.catalog.create_namespace(request["schema"])

    def on_list(self, request: Message) -> Message:
        if self.catalog is None:
            return {"tables": self.files.tables_in(self.folder_of(request), self.place["format"])}
        names = self.catalog.list_tables(request["schema"])
        return {"tables": [described(name[-1], self.catalog.load_table(name)) for name in names]}

    def on_write(self, request: Message) -> Message:
        return self.write_delta(request) if self.catalog is None else self.write_iceberg(request)

    def write_iceberg(self, request: Message) -> Message:
        name, layout = request["table"]["name"], request["table"]["layout"]
        rows = staged_rows(request["table"])
        properties = {
            "write.parquet.compression-codec": layout["compression"],
            "write.target-file-size-bytes": layout["file_size"],
        }
        chosen = {key: str(value) for key, value in properties.items() if value} | request["properties"]
        table = self.catalog.create_table((request["schema"], name), rows.schema, properties=chosen)
        parts = [(part["column"], TRANSFORMS[part["transform"]]()) for part in layout["partition_by"]]
        if layout["buckets"]:
            parts.append((layout["bucket_by"], transforms.BucketTransform(layout["buckets"])))
        if parts:
            with table.update_spec() as spec:
                for column, transform in parts:
                    spec.add_field(column, transform)
        # pyiceberg partitions only rows that are all in memory.
        table.append(rows.read_all() if parts else rows)
        return described(name, table)

    def write_delta(self, request: Message) -> Message:
        name, layout = request["table"]["name"], request["table"]["layout"]
        location = f"{self.folder_of(request)}/{request['folder']}"
        s3 = self.files.s3
        storage = {"aws_region": s3.region}
        if s3.endpoint:
            storage |= {"aws_endpoint": s3.endpoint, "aws_allow_http": "true"}
        compression = (layout["compression"] or "snappy").upper()
        deltalake.write_deltalake(
            location,
            staged_rows(request["table"]),
            partition_by=[part["column"] for part in layout["partition_by"]] or None,
            target_file_size=layout["file_size"],
            configuration=request["properties"] or None,
            writer_properties=deltalake.WriterProperties(compression=compression),
            storage_options=storage if location.startswith("s3://") else None,
        )
        return {"name": name, "location": location}

    def on_size(self, request: Message) -> Message:
        return {"bytes": self.files.bytes_in(request["location"])}

    def on_recorded_location(self, request: Message) -> Message:
        system, path = self.files.locate(request["metadata"])
        with system.open_input_stream(path, "gzip" if path.endswith(".gz.metadata.json") else None) as file:
            return {"location": json.loads(file.read())["location"]}

    def on_columns(self, request: Message) -> Message:
        """Describes the table's newest Parquet file, and says whether that lies in a partition's folder."""
        system, folder = self.files.locate(request["location"])
        entries = self.files.entries(request["location"], recursive=True)
        data = [entry for entry in entries if entry.extension == "parquet" and "/.hoodie/" not in entry.path]
        if not data:
            raise ValueError(f"{request['location']} has no Parquet file")
        newest = max(data, key=lambda entry: entry.mtime_ns)
        return {
            "columns": [
                (field.name, str(field.type)) for field in parquet.read_schema(newest.path, filesystem=system)
            ],
            "is_partitioned": newest.path != f"{folder}/{newest.base_name}",
        }

    def drop_table(self, name: tuple[str, ...]) -> None:
        # A REST catalog chooses where the files lie, so it is asked to remove them. It may forbid that.
        if self.place["catalog"].startswith("http"):
            with contextlib.suppress(ForbiddenError):
                self.catalog.purge_table(name)
                return
        self.catalog.drop_table(name)

    def on_drop(self, request: Message) -> None:
        schema = request["schema"]
        if self.catalog is not None:
            with contextlib.suppress(NoSuchNamespaceError):
                for name in self.catalog.list_tables(schema):
                    self.drop_table(name)
                self.catalog.drop_namespace(schema)
        self.files.remove(self.folder_of(request))


if __name__ == "__main__":
    serve(functools.partial(dispatch, Store()), lambda _: False)
