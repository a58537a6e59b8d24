-- name: drop table
DROP TABLE {table} CASCADE;

-- name: insert
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};
ANALYZE {table};

-- name: contend
-- Writers that lock their rows in the same order can't deadlock.
BEGIN;
SELECT count(*) FROM (
  SELECT FROM {table} WHERE ({key}) IN (SELECT {key} FROM {changes}) ORDER BY {key} FOR UPDATE) AS locked;
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED AND source.limno_version > target.limno_version THEN UPDATE SET {updates};
COMMIT;

-- name: compact
VACUUM (FULL, ANALYZE) {table};

-- name: cluster
CREATE INDEX {table}_order ON {table} ({cluster_by});
CLUSTER {table} USING {table}_order;
DROP INDEX {table}_order;
ANALYZE {table};

-- name: expire
VACUUM (ANALYZE) {table};

-- name: remove orphans
UNSUPPORTED PostgreSQL leaves no orphans beside a table;

-- name: version
UNSUPPORTED PostgreSQL keeps no earlier versions of a table;

-- name: secondary index
CREATE INDEX ON {table} ({indexed});

-- name: materialized view
CREATE MATERIALIZED VIEW {view} AS {rollup};

-- name: refresh view
REFRESH MATERIALIZED VIEW {view};

-- name: append pending
-- Without statistics, the view would get a plan for an empty table.
INSERT INTO {pending} ({columns}, limno_change) SELECT {columns}, limno_change FROM {changes};
ANALYZE {pending} ({key});

-- name: clear pending
TRUNCATE {pending};

-- name: files
SELECT relname, pg_table_size(oid), CAST(relkind = 'i' AS integer) FROM pg_class
WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
  AND starts_with(relname, '{table}') AND relkind IN ('r', 'm', 'i');

-- name: read
-- OFFSET keeps PostgreSQL from working out each row's number twice.
SELECT count(*), coalesce(sum(limno_mix * limno_mix % 2147483647), 0)
FROM {rows}, LATERAL (SELECT {row_number} AS limno_mix OFFSET 0) AS mixed WHERE {filter};

-- name: plan
EXPLAIN {query};

-- name: type varchar
{text_type};

-- name: type double
double precision;

-- name: number date
CAST({value} - DATE '1970-01-01' AS bigint);

-- name: number timestamp
CAST(extract(epoch FROM {value}) * 1000000 AS bigint);

-- name: number varchar
CAST(CAST('x' || substr(md5({value}), 1, 8) AS bit(32)) AS bigint);

-- name: early text
{value} COLLATE "C" < 'm';
