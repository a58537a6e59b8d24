"""Says what Limno adds to the workloads of DuckDB's extensions. docs/tpcds.md gives the reasons."""

from dataclasses import dataclass, field

# The queries are in DuckDB's dialect. Each rule is a pattern, and what must stand in its place for all
# engines to give the same answer.
Rules = list[tuple[str, str]]
FLOATING_DIVISION = (r"/(?!A')", " * 1e0 /")
FLOATING_AVERAGE = (r"\bavg\s*\(", "avg(1e0 * ")
COLUMN_NAMED_WITHIN = [(r"count\(o_orderkey\)", r"\g<0> AS c_count"), (r"(AS c_orders) \([^)]*\)", r"\1")]


@dataclass(frozen=True)
class Workload:
    generator: str
    by_dialect: dict[str, Rules]
    for_all: Rules = field(default_factory=list)
    # Without these, the generator's own keys are taken.
    keys: dict[str, str] = field(default_factory=dict)
    indexes: list[str] = field(default_factory=list)
    has_answers: bool = False


TPCDS = Workload(
    generator="dsdgen",
    for_all=[(r"(round\(.*),\s*2\)", r"\1 + 1e-9, 2)")],
    by_dialect={
        "spark": [FLOATING_DIVISION],
        "trino": [
            FLOATING_DIVISION,
            FLOATING_AVERAGE,
            (r"(?<!cast\()(?<!cast \()('\d{4}-\d\d?-\d\d?')", r"DATE \1"),
            (r"(d_date \+) (\d+)", r"\1 INTERVAL '\2' DAY"),
            (r"WHEN\s+\(?grouping\(\w+\)\s*\+\s*grouping\(\w+\)\s*=\s*0\)?", "WHEN lochierarchy = 0"),
        ],
    },
)

TPCH = Workload(
    generator="dbgen",
    by_dialect={
        "spark": [FLOATING_DIVISION, FLOATING_AVERAGE],
        "trino": [FLOATING_DIVISION, FLOATING_AVERAGE, (r"(GROUP BY\s+)supplier_no", r"\1l_suppkey")],
        "clickhouse": [FLOATING_DIVISION],
        "datafusion": [(r"/", " * CAST(1 AS double) /"), (r"\bavg\s*\((\w+)", r"avg(CAST(\1 AS double)")],
        "mysql": [FLOATING_DIVISION, FLOATING_AVERAGE, *COLUMN_NAMED_WITHIN],
        "starrocks": [FLOATING_DIVISION, FLOATING_AVERAGE],
        "snowflake": [(r"/", " * 1::double /"), (r"\bavg\s*\(", "avg(1::double * ")],
        "bigquery": COLUMN_NAMED_WITHIN,
        "sqlite": [
            (r"CAST\(('[-\d]+') AS date\)|\bdate ('[-\d]+')", r"\1\2"),
            (r"extract\(year FROM (\w+)\)", r"CAST(substr(\1, 1, 4) AS integer)"),
            (r"substring\((\w+) FROM (\d+) FOR (\d+)\)", r"substr(\1, \2, \3)"),
            *COLUMN_NAMED_WITHIN,
        ],
    },
    keys={
        "customer": "c_custkey",
        "lineitem": "l_orderkey, l_linenumber",
        "nation": "n_nationkey",
        "orders": "o_orderkey",
        "part": "p_partkey",
        "partsupp": "ps_partkey, ps_suppkey",
        "region": "r_regionkey",
        "supplier": "s_suppkey",
    },
    # These are the foreign keys that no primary key starts with.
    indexes=[
        "customer (c_nationkey)",
        "lineitem (l_partkey, l_suppkey)",
        "nation (n_regionkey)",
        "orders (o_custkey)",
        "partsupp (ps_suppkey)",
        "supplier (s_nationkey)",
    ],
    has_answers=True,
)

WORKLOADS = {"tpcds": TPCDS, "tpch": TPCH}
