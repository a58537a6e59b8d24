-- PostgreSQL's part of the stream suite. docs/stream-sql.md explains the sections.

-- name: session
SET work_mem = '256MB';
SET jit = off;
-- Statistics lag behind a growing table, so the newest rows would be taken for a handful.
SET enable_nestloop = off;
SET enable_mergejoin = off;

-- name: create
DROP TABLE IF EXISTS lineorder;
CREATE TABLE lineorder ({definitions}, PRIMARY KEY (lo_orderkey, lo_linenumber));
CREATE INDEX ON lineorder USING brin (lo_eventtime) WITH (autosummarize = on);

-- name: write
-- An exactly-once job copies the rows of new orders straight into lineorder, and all others into changes. An
-- at-least-once job copies all into changes, as even a new order may be there already after a restart.
SET LOCAL enable_nestloop = on;
SET LOCAL enable_hashjoin = off;
SET LOCAL enable_seqscan = off;
MERGE INTO lineorder AS target
USING (SELECT DISTINCT ON (lo_orderkey, lo_linenumber) * FROM changes
       ORDER BY lo_orderkey, lo_linenumber, lo_event DESC) AS source
ON target.lo_orderkey = source.lo_orderkey AND target.lo_linenumber = source.lo_linenumber
WHEN MATCHED AND source.lo_quantity = 0 THEN DELETE
WHEN MATCHED THEN UPDATE SET lo_quantity = source.lo_quantity, lo_extendedprice = source.lo_extendedprice,
  lo_revenue = source.lo_revenue, lo_event = source.lo_event, lo_eventtime = source.lo_eventtime,
  lo_ingesttime = source.lo_ingesttime
WHEN NOT MATCHED AND source.lo_quantity > 0 THEN INSERT VALUES ({columns});
