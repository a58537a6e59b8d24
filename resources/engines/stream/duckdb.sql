-- DuckDB's part of the stream suite. docs/stream-sql.md explains the sections.

-- name: create
-- There is no index, as it would slow each insert, and the newest rows are found by their row groups' bounds.
DROP TABLE IF EXISTS lineorder;
CREATE TABLE lineorder ({definitions});
CHECKPOINT;

-- name: flatten
CREATE OR REPLACE TEMPORARY TABLE changes AS
SELECT type, orderkey AS lo_orderkey, linenumber AS lo_linenumber, custkey AS lo_custkey, partkey AS lo_partkey,
       suppkey AS lo_suppkey, orderdate AS lo_orderdate, orderpriority AS lo_orderpriority,
       shippriority AS lo_shippriority, quantity AS lo_quantity, extendedprice AS lo_extendedprice,
       ordtotalprice AS lo_ordtotalprice, discount AS lo_discount, revenue AS lo_revenue,
       supplycost AS lo_supplycost, tax AS lo_tax, commitdate AS lo_commitdate, shipmode AS lo_shipmode,
       event AS lo_event, time AS lo_eventtime, ingest AS lo_ingesttime
FROM (
  SELECT * EXCLUDE (items), unnest(items, recursive := true)
  FROM read_json(getvariable('events'), format = 'newline_delimited', hive_partitioning = false, columns = {
    ingest: 'bigint', type: 'varchar', event: 'bigint', time: 'bigint', orderkey: 'bigint', custkey: 'integer',
    orderdate: 'integer', orderpriority: 'varchar', shippriority: 'integer', ordtotalprice: 'integer',
    items: 'struct(linenumber integer, partkey integer, suppkey integer, quantity integer, extendedprice integer,
                   discount integer, revenue integer, supplycost integer, tax integer, commitdate integer,
                   shipmode varchar)[]'}));

-- name: write
-- A changed row is written anew at the end, which keeps the table in the order of its event times.
INSERT INTO lineorder SELECT {columns} FROM changes WHERE type = 'create';
DELETE FROM lineorder USING changes
WHERE type <> 'create' AND lineorder.lo_orderkey = changes.lo_orderkey
  AND lineorder.lo_linenumber = changes.lo_linenumber;
INSERT INTO lineorder SELECT {columns} FROM changes WHERE type <> 'create'
QUALIFY row_number() OVER (PARTITION BY lo_orderkey, lo_linenumber ORDER BY lo_event DESC) = 1 AND lo_quantity > 0;

-- name: upsert
-- After a restart, even a new order may be there already.
DELETE FROM lineorder USING changes
WHERE lineorder.lo_orderkey = changes.lo_orderkey AND lineorder.lo_linenumber = changes.lo_linenumber;
INSERT INTO lineorder SELECT {columns} FROM changes
QUALIFY row_number() OVER (PARTITION BY lo_orderkey, lo_linenumber ORDER BY lo_event DESC) = 1 AND lo_quantity > 0;
