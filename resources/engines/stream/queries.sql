-- The queries. Each covers the rows whose last event came at or after {since}, in microseconds. To add one,
-- give it a section of its own.

-- name: query q1
-- Orders per part. No order has a part twice.
SELECT lo_partkey, count(*) AS orders FROM lineorder WHERE lo_eventtime >= {since} GROUP BY lo_partkey;

-- name: query q2
-- Average discount per supplier and part category.
SELECT lo_suppkey, p_category, CAST(sum(lo_discount) AS {double}) / count(*) AS discount
FROM lineorder JOIN part ON p_partkey = lo_partkey
WHERE lo_eventtime >= {since}
GROUP BY lo_suppkey, p_category;

-- name: query q3
-- Average order price per customer.
SELECT lo_custkey, avg(CAST(price AS {double})) AS price
FROM (SELECT lo_orderkey, lo_custkey, sum(lo_extendedprice) AS price
      FROM lineorder WHERE lo_eventtime >= {since} GROUP BY lo_orderkey, lo_custkey) AS orders
GROUP BY lo_custkey;

-- name: query q4
-- Least, greatest and average delivery time in days, per customer's city.
SELECT c_city, min(due.d_daynum - placed.d_daynum) AS shortest, max(due.d_daynum - placed.d_daynum) AS longest,
       avg(CAST(due.d_daynum - placed.d_daynum AS {double})) AS average
FROM lineorder
JOIN customer ON c_custkey = lo_custkey
JOIN dates AS placed ON placed.d_datekey = lo_orderdate
JOIN dates AS due ON due.d_datekey = lo_commitdate
WHERE lo_eventtime >= {since}
GROUP BY c_city;

-- name: query q5
-- Orders per customer's nation and priority.
SELECT c_nation, lo_orderpriority, count(*) AS orders
FROM (SELECT DISTINCT lo_orderkey, lo_custkey, lo_orderpriority
      FROM lineorder WHERE lo_eventtime >= {since}) AS orders
JOIN customer ON c_custkey = lo_custkey
GROUP BY c_nation, lo_orderpriority;

-- name: query q6
-- The greatest delivery time per city, where supplier and customer share city, nation and region.
SELECT c_city, max(due.d_daynum - placed.d_daynum) AS longest
FROM lineorder
JOIN customer ON c_custkey = lo_custkey
JOIN supplier ON s_suppkey = lo_suppkey AND s_city = c_city AND s_nation = c_nation AND s_region = c_region
JOIN dates AS placed ON placed.d_datekey = lo_orderdate
JOIN dates AS due ON due.d_datekey = lo_commitdate
WHERE lo_eventtime >= {since}
GROUP BY c_city
ORDER BY longest DESC;
