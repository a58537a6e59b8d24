-- ClickHouse's part of the stream suite. docs/stream-sql.md explains the sections.

-- name: create
-- The table keeps each key's row with the greatest lo_event, so a batch may be written twice without harm.
CREATE OR REPLACE TABLE lineorder_versions ({definitions}, is_deleted UInt8)
ENGINE = ReplacingMergeTree(lo_event, is_deleted) ORDER BY (lo_orderkey, lo_linenumber)
SETTINGS fsync_after_insert = 1;
CREATE OR REPLACE VIEW lineorder AS SELECT {columns} FROM lineorder_versions FINAL;

-- name: flatten
CREATE OR REPLACE TEMPORARY TABLE changes AS
SELECT type, orderkey AS lo_orderkey, item.linenumber AS lo_linenumber, custkey AS lo_custkey,
       item.partkey AS lo_partkey, item.suppkey AS lo_suppkey, orderdate AS lo_orderdate,
       orderpriority AS lo_orderpriority, shippriority AS lo_shippriority, item.quantity AS lo_quantity,
       item.extendedprice AS lo_extendedprice, ordtotalprice AS lo_ordtotalprice, item.discount AS lo_discount,
       item.revenue AS lo_revenue, item.supplycost AS lo_supplycost, item.tax AS lo_tax,
       item.commitdate AS lo_commitdate, item.shipmode AS lo_shipmode, event AS lo_event, time AS lo_eventtime,
       ingest AS lo_ingesttime
FROM file('events.json', JSONEachRow,
  'ingest Int64, type String, event Int64, time Int64, orderkey Int64, custkey Int32, orderdate Int32,
   orderpriority String, shippriority Int32, ordtotalprice Int32,
   items Array(Tuple(linenumber Int32, partkey Int32, suppkey Int32, quantity Int32, extendedprice Int32,
                     discount Int32, revenue Int32, supplycost Int32, tax Int32, commitdate Int32,
                     shipmode String))')
ARRAY JOIN items AS item;

-- name: write
-- A batch is one part, which readers see whole or not at all.
INSERT INTO lineorder_versions SELECT {columns}, lo_quantity = 0 FROM changes
SETTINGS max_insert_threads = 1, min_insert_block_size_rows = 1000000000, min_insert_block_size_bytes = 0;
