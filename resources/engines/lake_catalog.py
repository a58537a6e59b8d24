"""Finds the tables of a lake, in its catalog or in its folders."""

import re
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from pyarrow import fs
from pyiceberg.catalog import load_catalog
from s3_access import plain_location, s3_access
from serving import Message

# Only a table of the format has this folder.
MARKS = {"iceberg": "metadata", "delta": "_delta_log", "hudi": ".hoodie"}


def database_address(jdbc: str) -> str:
    if jdbc.startswith("jdbc:sqlite:"):
        return "sqlite:///" + quote(jdbc.removeprefix("jdbc:sqlite:"))
    address = urlsplit(jdbc.removeprefix("jdbc:"))
    given = dict(parse_qsl(address.query))
    # JDBC has many parameters that libpq would refuse, and two that it spells otherwise.
    known = {"sslmode": "verify-full"} if given.get("ssl") == "true" else {}
    known |= {name: given[name] for name in ("user", "password", "sslmode", "sslrootcert") if name in given}
    if "currentSchema" in given:
        known["options"] = f"-csearch_path={given['currentSchema']}"
    parameters = "&".join(f"{name}={quote(value, safe='')}" for name, value in known.items())
    return f"postgresql+psycopg2://{address.netloc}{address.path}?{parameters}"


def iceberg_catalog(place: Message, only_reads: bool) -> Any:
    s3 = s3_access(place)
    properties = {
        "s3.endpoint": s3.endpoint,
        "s3.region": place["s3_region"],
        "py-io-impl": "pyiceberg.io.pyarrow.PyArrowFileIO",
    }
    if place["catalog"].startswith("jdbc:"):
        properties |= {
            "type": "sql",
            "uri": database_address(place["catalog"]),
            # Trino finds a file only by an address with a scheme.
            "warehouse": re.sub("^/", "file:///", plain_location(place["warehouse"])),
            "init_catalog_tables": str(not only_reads).lower(),
        }
    else:
        properties |= {
            "type": "rest",
            "uri": place["catalog"],
            "token": place["catalog_token"],
            "warehouse": place["catalog_warehouse"],
            "credential": place["catalog_credential"],
            "scope": place["catalog_scope"],
            "oauth2-server-uri": place["catalog_token_address"],
        }
    chosen = {name: value for name, value in properties.items() if value} | place["catalog_settings"]
    return load_catalog(place["catalog_name"], **chosen)


class Files:
    """Reaches a folder on this machine or on S3."""

    def __init__(self, place: Message) -> None:
        self.s3 = s3_access(place)

    def locate(self, location: str) -> tuple[Any, str]:
        path = plain_location(location)
        if not path.startswith("s3://"):
            return fs.LocalFileSystem(), path
        system = fs.S3FileSystem(endpoint_override=self.s3.endpoint or None, region=self.s3.region)
        return system, path.removeprefix("s3://")

    def entries(self, location: str, recursive: bool = False) -> list[Any]:
        system, path = self.locate(location)
        return list(system.get_file_info(fs.FileSelector(path, allow_not_found=True, recursive=recursive)))

    def bytes_in(self, location: str) -> int:
        return sum(entry.size for entry in self.entries(location, recursive=True) if entry.is_file)

    def remove(self, location: str) -> None:
        system, path = self.locate(location)
        if system.get_file_info(path).type == fs.FileType.Directory:
            system.delete_dir_contents(path)
            system.delete_dir(path)

    def tables_in(self, location: str, table_format: str) -> list[Message]:
        tables = []
        for name in sorted(entry.base_name for entry in self.entries(location) if not entry.is_file):
            if marks := self.entries(f"{location}/{name}/{MARKS[table_format]}"):
                files = [mark.base_name for mark in marks] if table_format == "iceberg" else []
                tables.append({"name": name, "location": f"{location}/{name}", "metadata_files": files})
        return tables
