-- name: query q4
-- Least, greatest and average delivery time in days, per customer's city. Flink's avg() of whole numbers is whole.
SELECT c_city, min(due.d_daynum - placed.d_daynum) AS shortest, max(due.d_daynum - placed.d_daynum) AS longest,
       avg(CAST(due.d_daynum - placed.d_daynum AS double)) AS average
FROM lineorder
JOIN customer ON c_custkey = lo_custkey
JOIN dates AS placed ON placed.d_datekey = lo_orderdate
JOIN dates AS due ON due.d_datekey = lo_commitdate
WHERE lo_eventtime >= {since}
GROUP BY c_city;

-- name: create
DROP TABLE IF EXISTS lineorder;
CREATE TABLE lineorder ({definitions}, PRIMARY KEY (lo_orderkey, lo_linenumber) NOT ENFORCED) WITH ({properties});
