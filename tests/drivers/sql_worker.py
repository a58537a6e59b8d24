"""A worker for the sql suite over Python's SQLite. With the setting `loses`, tables lose a row."""

import csv
import json
import sqlite3
import sys
from pathlib import Path

database = sqlite3.connect(":memory:")
for line in sys.stdin.buffer:
    request = json.loads(line)
    reply = {"id": request["id"]}
    try:
        if request["op"] == "start":
            loses = "loses" in request["settings"]
            reply |= {"protocol": 1, "suite": "sql", "storage": "memory"}
        elif request["op"] == "table":
            table = request["table"]
            columns = ", ".join(" ".join(column) for column in table["columns"])
            database.execute(f"CREATE TABLE {table['name']} ({columns})")
            with Path(table["path"]).open(newline="") as file:
                rows = [[value or None for value in row] for row in csv.reader(file)][
                    1 : -1 if loses else None
                ]
            database.executemany(f"INSERT INTO {table['name']} VALUES ({','.join('?' * len(rows[0]))})", rows)
        elif request["op"] == "select":
            if "crash" in request["sql"][0]:
                sys.exit("asked to crash")
            cursor = database.execute(request["sql"][0])
            reply |= {"columns": [column[0] for column in cursor.description], "rows": cursor.fetchall()}
    except sqlite3.Error as error:
        reply["error"] = str(error)
    print(json.dumps(reply), flush=True)
