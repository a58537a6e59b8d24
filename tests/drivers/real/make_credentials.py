"""Writes into the working folder what a guarded server needs: a certificate, a password and a token."""

import base64
import hashlib
import hmac
import os
import subprocess
from pathlib import Path


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=")


subprocess.run(
    "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1"
    " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem".split(),
    check=True,
)
Path("server.pem").write_text(Path("key.pem").read_text() + Path("certificate.pem").read_text())

salt = os.urandom(16)
Path("passwords").write_text(
    f"ada:1000:{salt.hex()}:{hashlib.pbkdf2_hmac('sha1', b'hunter2', salt, 1000).hex()}\n"
)

key = os.urandom(48)
Path("token-key").write_bytes(base64.b64encode(key))
claims = encoded(b'{"alg":"HS256"}') + b"." + encoded(b'{"sub":"ada"}')
Path("token").write_bytes(claims + b"." + encoded(hmac.digest(key, claims, "sha256")))
