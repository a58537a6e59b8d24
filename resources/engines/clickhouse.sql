-- ClickHouse. The worker binds {keywords:…} and {top:…}, and loads in the folder of the CSV files.

-- name: session
SET output_format_json_quote_64bit_integers = 0, enable_analyzer = 1;
-- This cache would keep the rows that a filter has found for the next repetition.
SET use_query_condition_cache = 0;

-- name: clear
DROP TABLE IF EXISTS posting, bag, near SYNC;

-- name: create
CREATE TABLE posting ENGINE = MergeTree ORDER BY (text, node) SETTINGS index_granularity = 1024 AS
SELECT text, node, toUInt32(count() OVER (PARTITION BY node)) AS size
FROM file('holding.csv', CSVWithNames, 'word UInt32, node UInt32') AS holding
JOIN file('word.csv', CSVWithNames, 'id UInt32, text String') AS words ON holding.word = words.id;
CREATE TABLE bag ENGINE = MergeTree ORDER BY node SETTINGS index_granularity = 1024 AS SELECT node, text FROM posting;
-- Each node is near itself, so that a hop keeps what was reached before.
CREATE TABLE near ENGINE = MergeTree ORDER BY source SETTINGS index_granularity = 1024 AS
SELECT source, target FROM file('edge.csv', CSVWithNames, 'source UInt32, target UInt32')
UNION DISTINCT SELECT source, source FROM file('edge.csv', CSVWithNames, 'source UInt32, target UInt32')
UNION DISTINCT SELECT node, node FROM bag;

-- name: index
OPTIMIZE TABLE posting FINAL SETTINGS optimize_skip_merged_partitions = 1;
OPTIMIZE TABLE bag FINAL SETTINGS optimize_skip_merged_partitions = 1;
OPTIMIZE TABLE near FINAL SETTINGS optimize_skip_merged_partitions = 1;

-- name: size
SELECT sum(bytes_on_disk) FROM system.parts WHERE active AND database = currentDatabase();

-- name: match
SELECT node, count() OVER (), sum(node) OVER ()
FROM (SELECT node FROM posting WHERE text IN {keywords:Array(String)}
      GROUP BY node HAVING count() = length({keywords:Array(String)}))
ORDER BY node LIMIT {top:UInt64};

-- name: connect
WITH hop0 AS (
  SELECT node, groupBitOr(bitShiftLeft(toUInt64(1), indexOf({keywords:Array(String)}, text))) AS bits
  FROM posting WHERE text IN {keywords:Array(String)} GROUP BY node
-- each hop
), hop{hop} AS (
  SELECT near.target AS node, groupBitOr(before.bits) AS bits
  FROM near JOIN hop{previous} AS before ON near.source = before.node GROUP BY near.target
-- end of hop
)
SELECT node, count() OVER (), sum(node) OVER () FROM hop{radius}
WHERE bitCount(bits) = length({keywords:Array(String)}) ORDER BY node LIMIT {top:UInt64};

-- name: aggregate
SELECT text, count() AS nodes FROM bag
WHERE text NOT IN {keywords:Array(String)} AND node IN (
  SELECT node FROM posting WHERE text IN {keywords:Array(String)}
  GROUP BY node HAVING count() = length({keywords:Array(String)}))
GROUP BY text ORDER BY nodes DESC, text LIMIT {top:UInt64};

-- name: similar
SELECT node, count() / (size + length({keywords:Array(String)}) - count()) AS score
FROM posting WHERE text IN {keywords:Array(String)}
GROUP BY node, size ORDER BY score DESC, node LIMIT {top:UInt64};
