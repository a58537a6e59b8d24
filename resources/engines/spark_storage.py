"""Works on the files of a warehouse through Hadoop, so that a disk and S3 are treated alike."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from serving import Message


class FileOperations:
    spark: Any = None

    def locate(self, text: str) -> tuple[Any, Any]:
        path = self.spark._jvm.org.apache.hadoop.fs.Path(text)
        return path.getFileSystem(self.spark._jsc.hadoopConfiguration()), path

    def on_folder(self, request: Message) -> None:
        files, path = self.locate(request["path"])
        if not files.exists(path) and not files.mkdirs(path):
            raise OSError(f"{request['path']} can't be made")

    def on_upload(self, request: Message) -> None:
        files, target = self.locate(request["to"])
        source = Path(request["path"])
        for file in sorted(source.rglob("*.parquet")) if source.is_dir() else [source]:
            copy = (
                self.locate(f"{request['to']}/{file.relative_to(source)}")[1] if source.is_dir() else target
            )
            files.copyFromLocalFile(False, True, self.locate(f"file:{file.resolve()}")[1], copy)

    def on_list(self, request: Message) -> Message:
        files, path = self.locate(request["path"])
        return {
            "folders": [entry.getPath().getName() for entry in files.listStatus(path) if entry.isDirectory()]
        }

    def on_size(self, request: Message) -> Message:
        files, path = self.locate(request["path"])
        return {"bytes": files.getContentSummary(path).getLength() if files.exists(path) else None}

    def on_files(self, request: Message) -> Message:
        files, path = self.locate(request["path"])

        # Hadoop's own recursive listing would start a process for each local file, to learn its owner.
        def walk(folder: Any, prefix: str) -> Iterator[tuple[str, int]]:
            for entry in files.listStatus(folder):
                place = entry.getPath()
                if entry.isDirectory():
                    yield from walk(place, f"{prefix}{place.getName()}/")
                else:
                    yield prefix + place.getName(), entry.getLen()

        return {"files": list(walk(path, "")) if files.exists(path) else []}

    def on_remove(self, request: Message) -> None:
        files, path = self.locate(request["path"])
        files.delete(path, True)
