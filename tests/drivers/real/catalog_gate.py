"""Demands of a REST catalog's clients what Polaris does: a token, the warehouse's name, and no location.

Usage: catalog_gate.py PORT CATALOG_PORT
"""

import http.client
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl


class Gate(BaseHTTPRequestHandler):
    def reply(self, status, content):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def refuse(self, status, message):
        self.reply(
            status, json.dumps({"error": {"message": message, "type": "Refused", "code": status}}).encode()
        )

    def handle_request(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.endswith("/tokens"):
            form = dict(parse_qsl(body.decode()))
            if [form.get(key) for key in ("client_id", "client_secret", "scope")] != [
                "ada",
                "hunter2",
                "ALL",
            ]:
                return self.reply(401, b'{"error": "invalid_client"}')
            return self.reply(200, b'{"access_token": "granted", "token_type": "bearer", "expires_in": 3600}')
        if self.headers.get("Authorization") != "Bearer granted":
            return self.refuse(401, "no token")
        if "/config" in self.path and "warehouse=shop" not in self.path:
            return self.refuse(400, "name the warehouse")
        if self.path.endswith("/namespaces") and b'"location"' in body:
            return self.refuse(403, "the catalog chooses the location")
        catalog = http.client.HTTPConnection("127.0.0.1", int(sys.argv[2]))
        catalog.request(self.command, self.path, body, {"Content-Type": "application/json"})
        answer = catalog.getresponse()
        return self.reply(answer.status, answer.read())

    do_GET = do_POST = do_DELETE = do_HEAD = handle_request


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Gate)
print("The gate is open", flush=True)
server.serve_forever()
