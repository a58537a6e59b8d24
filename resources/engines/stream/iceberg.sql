-- Iceberg's part of the stream suite. docs/stream-sql.md explains the sections.

-- name: create
CREATE TABLE lineorder ({definitions}) USING iceberg {properties};

-- name: write
-- One commit a batch. MERGE takes one change for each key, so the last is picked first. The least key
-- spares it the files of older orders.
MERGE INTO {table} AS target
USING (
  SELECT {columns} FROM (
    SELECT *, row_number() OVER (PARTITION BY lo_orderkey, lo_linenumber ORDER BY lo_event DESC) AS age FROM changes)
  WHERE age = 1) AS source
ON target.lo_orderkey = source.lo_orderkey AND target.lo_linenumber = source.lo_linenumber
  AND target.lo_orderkey >= {least_key}
WHEN MATCHED AND source.lo_quantity = 0 THEN DELETE
WHEN MATCHED THEN UPDATE SET *
WHEN NOT MATCHED AND source.lo_quantity > 0 THEN INSERT *;
