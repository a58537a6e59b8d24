"""Says what each system behind an ADBC driver needs, as its maker's documentation has it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from serving import Message

Options = dict[str, str]


@dataclass(frozen=True)
class Dialect:
    name_quote: str = '"'
    escapes_with_backslash: bool = False
    types: Options = field(default_factory=lambda: {"double": "double precision"})
    # {schema} and {table} are names, and {text} is the table's name as a literal.
    create_schema: str = "CREATE SCHEMA {schema}"
    use_schema: str = "SET SCHEMA {schema}"
    drop_schema: str = "DROP SCHEMA IF EXISTS {schema} CASCADE"
    table_bytes: str = ""
    plan: str = "EXPLAIN {query}"
    analysis: str = "EXPLAIN ANALYZE {query}"


DIALECTS = {
    "postgres": Dialect(use_schema="SET search_path TO {schema}"),
    "duckdb": Dialect(use_schema="USE {schema}"),
    "spark": Dialect("`", True, {"varchar": "string"}, use_schema="USE SCHEMA {schema}"),
    "snowflake": Dialect(
        escapes_with_backslash=True,
        types={"timestamp": "timestamp_ntz"},
        # A transient schema keeps no paid copy of its tables once they are dropped.
        create_schema="CREATE TRANSIENT SCHEMA {schema}",
        use_schema="USE SCHEMA {schema}",
        table_bytes="SELECT bytes FROM information_schema.tables"
        " WHERE table_schema = current_schema() AND upper(table_name) = upper({text})",
        plan="EXPLAIN USING TEXT {query}",
        analysis="",
    ),
    # BigQuery has neither EXPLAIN nor USE. Each statement names its dataset in an option.
    "bigquery": Dialect(
        "`",
        True,
        {"varchar": "string", "double": "float64", "timestamp": "datetime", "decimal": "bignumeric"},
        use_schema="",
        table_bytes="SELECT size_bytes FROM {schema}.__TABLES__ WHERE table_id = {text}",
        plan="",
        analysis="",
    ),
}
DIALECTS["databricks"] = DIALECTS["spark"]


def any_options(setup: Message) -> Options:
    return {
        "uri": setup.get("address", ""),
        "username": setup.get("user", ""),
        "password": setup.get("password", ""),
    }


def flight_sql_options(setup: Message) -> Options:
    certificate = Path(setup["certificate"]).read_text() if "certificate" in setup else ""
    return any_options(setup) | {
        "adbc.flight.sql.authorization_header": "Bearer " + setup["token"] if "token" in setup else "",
        "adbc.flight.sql.client_option.tls_root_certs": certificate,
        # A server that has sessions tells them apart by a cookie.
        "adbc.flight.sql.rpc.with_cookie_middleware": "true",
    }


def snowflake_options(setup: Message) -> Options:
    # The driver would otherwise ask the clouds' metadata addresses where it runs.
    os.environ["SNOWFLAKE_DISABLE_PLATFORM_DETECTION"] = "true"
    address = urlsplit(setup["address"])
    own = {
        "account": str(address.hostname).partition(".")[0],
        "uri.protocol": address.scheme,
        "uri.host": str(address.hostname),
        "uri.port": str(address.port or 443),
        "db": setup.get("catalog_name", ""),
        "auth_type": "auth_oauth" if "token" in setup else "",
        "client_option.auth_token": setup.get("token", ""),
        "client_option.disable_telemetry": "true",
    }
    # The driver sends the options that it doesn't know as the session's parameters. With the second, a name
    # means the same with quotes as without.
    session = {"USE_CACHED_RESULT": "false", "QUOTED_IDENTIFIERS_IGNORE_CASE": "true", "TIMEZONE": "UTC"}
    login = {"username": setup.get("user", ""), "password": setup.get("password", "")}
    return {f"adbc.snowflake.sql.{name}": value for name, value in own.items()} | session | login


def bigquery_options(setup: Message) -> Options:
    return {"adbc.bigquery.sql.project_id": setup["catalog_name"]}


def bigquery_statement_options(setup: Message, schema: str) -> Options:
    dataset = {"default_project_id": setup["catalog_name"], "default_dataset_id": schema} if schema else {}
    options = dataset | {"disable_query_cache": "true", "use_legacy_sql": "false"}
    return {f"adbc.bigquery.sql.query.{name}": value for name, value in options.items()}


@dataclass(frozen=True)
class System:
    package: str = ""  # the set-up names the driver if there is none
    options: Callable[[Message], Options] = any_options
    statement_options: Callable[[Message, str], Options] = lambda _, __: {}


SYSTEMS = {
    "adbc": System(),
    "flightsql": System("adbc_driver_flightsql", flight_sql_options),
    "snowflake": System("adbc_driver_snowflake", snowflake_options),
    "bigquery": System("adbc_driver_bigquery", bigquery_options, bigquery_statement_options),
}
