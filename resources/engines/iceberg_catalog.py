"""Serves an Iceberg REST catalog on loopback, as DuckDB writes Iceberg tables only through one.

It has one namespace, and only the requests that DuckDB sends. pyiceberg checks and applies each commit.
"""

import json
import secrets
import threading
import uuid
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pyiceberg.exceptions import CommitFailedException
from pyiceberg.partitioning import UNPARTITIONED_PARTITION_SPEC
from pyiceberg.schema import Schema
from pyiceberg.table import CommitTableRequest
from pyiceberg.table.metadata import new_table_metadata
from pyiceberg.table.sorting import UNSORTED_SORT_ORDER
from pyiceberg.table.update import update_table_metadata
from serving import Message, serve

NAMESPACE = "limno"
TOKEN = secrets.token_hex()
NAMESPACES = "/v1/{prefix}/namespaces"
TABLES = NAMESPACES + "/{namespace}/tables"
ENDPOINTS = [
    *(f"GET {path}" for path in (NAMESPACES, NAMESPACES + "/{namespace}", TABLES, TABLES + "/{table}")),
    *(f"POST {path}" for path in (TABLES, TABLES + "/{table}")),
]


class Catalog:
    def __init__(self, lake: Path) -> None:
        self.lake = lake
        self.tables: dict[str, tuple[Any, str, bytes]] = {}  # metadata, its file, and the reply to a load
        self.committing = threading.Lock()

    def store(self, name: str, metadata: Any) -> bytes:
        path = (
            self.lake / name / "metadata" / f"{metadata.last_sequence_number:05}-{uuid.uuid4()}.metadata.json"
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        text = metadata.model_dump_json()
        path.write_text(text)
        reply = (
            f'{{"metadata-location": {json.dumps(str(path))}, "metadata": {text}, "config": {{}}}}'.encode()
        )
        self.tables[name] = metadata, str(path), reply
        return reply

    def create(self, request: Message) -> bytes:
        folder = self.lake / request["name"]
        (folder / "data").mkdir(parents=True)
        schema = Schema.model_validate(request["schema"])
        properties = request.get("properties", {})
        metadata = new_table_metadata(
            schema, UNPARTITIONED_PARTITION_SPEC, UNSORTED_SORT_ORDER, str(folder), properties
        )
        return self.store(request["name"], metadata)

    def commit(self, name: str, request: Message) -> bytes:
        identifier = {"namespace": [NAMESPACE], "name": name}
        commit = CommitTableRequest.model_validate(request | {"identifier": identifier})
        with self.committing:
            metadata, path, _ = self.tables[name]
            for requirement in commit.requirements:
                requirement.validate(metadata)
            return self.store(name, update_table_metadata(metadata, commit.updates, metadata_location=path))

    def answer(self, route: list[str], request: Message | None) -> bytes | Message:
        match route:
            case ["config"]:
                return {"defaults": {}, "overrides": {}, "endpoints": ENDPOINTS}
            case ["namespaces"]:
                return {"namespaces": [[NAMESPACE]]}
            case ["namespaces", namespace] if namespace == NAMESPACE:
                return {"namespace": [NAMESPACE], "properties": {}}
            case ["namespaces", _, "tables"] if request:
                return self.create(request)
            case ["namespaces", _, "tables"]:
                names = [name for name in self.tables if (self.lake / name).exists()]
                return {"identifiers": [{"namespace": [NAMESPACE], "name": name} for name in names]}
            case ["namespaces", _, "tables", name]:
                return self.commit(name, request) if request else self.tables[name][2]
        raise KeyError("/".join(route))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    catalog: Catalog

    def do_GET(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if not secrets.compare_digest(
            self.headers.get("Authorization", "").encode(), f"Bearer {TOKEN}".encode()
        ):
            return self.refuse(HTTPStatus.UNAUTHORIZED, "NotAuthorizedException", "the token is wrong")
        route = urlsplit(self.path).path.strip("/").split("/")[1:]
        try:
            self.reply(HTTPStatus.OK, self.catalog.answer(route, json.loads(body) if body else None))
        except KeyError as error:
            self.refuse(HTTPStatus.NOT_FOUND, "NoSuchTableException", f"there is no {error}")
        except CommitFailedException as error:
            self.refuse(HTTPStatus.CONFLICT, "CommitFailedException", str(error))
        except ValueError as error:
            self.refuse(HTTPStatus.BAD_REQUEST, "BadRequestException", str(error))

    do_POST = do_HEAD = do_GET

    def refuse(self, status: HTTPStatus, kind: str, message: str) -> None:
        self.reply(status, {"error": {"message": message, "type": kind, "code": status}})

    def reply(self, status: HTTPStatus, content: bytes | Message) -> None:
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def start(request: Message) -> Message:
    Handler.catalog = Catalog(Path(request["folder"], "lake"))
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return {"address": f"http://127.0.0.1:{server.server_port}", "token": TOKEN}


if __name__ == "__main__":
    serve(start, lambda _: False)
