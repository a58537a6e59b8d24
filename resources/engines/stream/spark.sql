-- name: flatten
-- Kafka's messages give a row for each item of an event, and one for each query.
SELECT partition, offset, e.type, query, e.orderkey AS lo_orderkey, linenumber AS lo_linenumber,
       e.custkey AS lo_custkey, partkey AS lo_partkey, suppkey AS lo_suppkey, e.orderdate AS lo_orderdate,
       e.orderpriority AS lo_orderpriority, e.shippriority AS lo_shippriority, quantity AS lo_quantity,
       extendedprice AS lo_extendedprice, e.ordtotalprice AS lo_ordtotalprice, discount AS lo_discount,
       revenue AS lo_revenue, supplycost AS lo_supplycost, tax AS lo_tax, commitdate AS lo_commitdate,
       shipmode AS lo_shipmode, e.event AS lo_event, e.time AS lo_eventtime, lo_ingesttime
FROM (
  SELECT partition, offset, now_micros() AS lo_ingesttime,
         if(CAST(key AS string) = 'query', CAST(value AS string), NULL) AS query,
         from_json(CAST(value AS string),
           'type string, event bigint, time bigint, orderkey bigint, custkey int, orderdate int,
            orderpriority string, shippriority int, ordtotalprice int,
            items array<struct<linenumber int, partkey int, suppkey int, quantity int, extendedprice int,
                               discount int, revenue int, supplycost int, tax int, commitdate int,
                               shipmode string>>') AS e
  FROM messages)
LATERAL VIEW OUTER inline(e.items) item;
