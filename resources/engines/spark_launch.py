"""Starts the Java process of Spark's driver."""

import os
import re
import shlex
import sys
import time
from pathlib import Path

from pyspark import SparkContext

# Hudi sizes objects with a library that would otherwise spend seconds on starting a debugger.
JAVA_OPTIONS = (
    "-Dlog4j2.configurationFile=log4j2.properties -Djava.io.tmpdir=tmp -Duser.timezone=UTC"
    " -Djol.skipHotspotSAAttach=true -Djol.skipDynamicAttach=true"
)
LOGGING = """rootLogger.level = error
rootLogger.appenderRef.errors.ref = errors
appender.errors.type = Console
appender.errors.name = errors
appender.errors.target = SYSTEM_ERR
appender.errors.layout.type = PatternLayout
appender.errors.layout.pattern = %p %c{1}: %m %ex{1}%n
"""


def properties_text(properties: dict[str, str]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\x00- \\=:#!]", lambda match: f"\\u{ord(match[0]):04x}", text)

    return "".join(f"{escaped(name)}={escaped(value)}\n" for name, value in properties.items())


def java_argument_file(options: str) -> str:
    return "".join('"' + re.sub(r'["\\]', r"\\\g<0>", word) + '"\n' for word in shlex.split(options))


def launch_java(settings: dict[str, str], folder: Path) -> None:
    """Hands the driver's settings over in files, as others can read a command line."""
    (folder / "log4j2.properties").write_text(LOGGING)
    (folder / "tmp").mkdir(exist_ok=True)
    early = {name: value for name, value in settings.items() if name.startswith("spark.driver.")}
    early["spark.master"] = settings["spark.master"]
    own_options = [early.pop(f"spark.driver.{kind}JavaOptions", "") for kind in ("default", "extra")]
    options = java_argument_file(" ".join([JAVA_OPTIONS, *own_options]))
    (folder / "driver.options").write_text(options, encoding="utf-8")
    early["spark.driver.defaultJavaOptions"] = "@driver.options"
    # Spark reads the user's own defaults only where it is given no other file.
    defaults = Path(os.environ.get("SPARK_CONF_DIR", folder), "spark-defaults.conf")
    inherited = defaults.read_bytes() + b"\n" if defaults.exists() else b""
    (folder / "driver.properties").write_bytes(inherited + properties_text(early).encode())
    os.environ["PYSPARK_SUBMIT_ARGS"] = "--properties-file driver.properties pyspark-shell"
    os.environ |= {"PYSPARK_PYTHON": sys.executable, "PYSPARK_DRIVER_PYTHON": sys.executable, "TZ": "UTC"}
    os.environ["SPARK_HOME"] = str(Path(sys.modules["pyspark"].__path__[0]))
    if "spark.driver.bindAddress" in settings:
        os.environ["SPARK_LOCAL_IP"] = settings["spark.driver.bindAddress"]
    time.tzset()
    SparkContext._ensure_initialized()
