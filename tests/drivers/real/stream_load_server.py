"""Answers a Stream Load as StarRocks' manual says, since no such server can be had.

Usage: stream_load_server.py PORT
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


class Loads(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_PUT(self):
        rows = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        wanted = {"Expect": "100-continue", "format": "json", "Authorization": "Basic YWRhOmh1bnRlcjI="}
        is_right = all(self.headers[name] == value for name, value in wanted.items())
        is_front_end = not self.path.startswith("/back")
        Path("received").write_text(self.path + " " + json.dumps(rows, ensure_ascii=False))
        reply = json.dumps(
            {"Status": "Success" if is_right else "Fail", "NumberLoadedRows": len(rows)}
        ).encode()
        self.send_response(307 if is_front_end else 200)
        self.send_header("Location", f"http://127.0.0.1:{sys.argv[1]}/back{self.path}")
        self.send_header("Content-Length", str(len(reply)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(reply)


server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Loads)
print("Listening", flush=True)
server.serve_forever()
