"""Says how to reach the S3 server of a lake. The keys come from the environment."""

import os
from typing import NamedTuple

from serving import Message


class S3Access(NamedTuple):
    endpoint: str  # empty for Amazon's own
    region: str
    key: str
    secret: str
    token: str


def s3_access(place: Message) -> S3Access:
    keys = (
        os.environ.get(f"AWS_{name}", "") for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN")
    )
    return S3Access(place["s3_endpoint"].rstrip("/"), place["s3_region"] or "us-east-1", *keys)


def plain_location(location: str) -> str:
    """Spark records places in Hadoop's spelling, which not every engine knows."""
    if location.startswith("file:"):
        return "/" + location.removeprefix("file:").lstrip("/")
    return "s3" + location.removeprefix("s3a") if location.startswith("s3a://") else location
