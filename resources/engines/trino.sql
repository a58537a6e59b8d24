-- Trino. {keywords} is a list of literals, {count} its length and {top} a number. Limno has loaded the tables
-- word, holding and edge.

-- name: index
-- The rows are sorted by keyword, so that the minimum and maximum of each file and row group skip the most.
CREATE TABLE posting WITH (sorted_by = ARRAY['text']) AS
SELECT text, node, CAST(count(*) OVER (PARTITION BY node) AS INTEGER) AS size
FROM holding JOIN word ON id = holding.word;
DROP TABLE holding;
DROP TABLE word;

-- name: match
WITH found AS (SELECT node FROM posting WHERE text IN ({keywords}) GROUP BY node HAVING count(*) = {count})
SELECT node, count(*) OVER (), sum(node) OVER () FROM found ORDER BY node LIMIT {top};

-- name: connect
-- Each node has a bit for each keyword that has reached it. A WITH is worked out anew at each use, so each hop
-- reads the one before only once.
WITH hop0 AS (
  SELECT node, bitwise_or_agg(bitwise_left_shift(BIGINT '1', CAST(array_position(ARRAY[{keywords}], text) AS INTEGER) - 1)) AS bits
  FROM posting WHERE text IN ({keywords}) GROUP BY node
-- each hop
), hop{hop} AS (
  SELECT reached AS node, bitwise_or_agg(bits) AS bits
  FROM hop{previous} LEFT JOIN edge ON source = node CROSS JOIN UNNEST(ARRAY[node, target]) AS ends (reached)
  WHERE reached IS NOT NULL GROUP BY reached
-- end of hop
)
SELECT node, count(*) OVER (), sum(node) OVER () FROM hop{radius}
WHERE bit_count(bits, 64) = {count} ORDER BY node LIMIT {top};

-- name: aggregate
SELECT text, count(*) AS nodes FROM posting
WHERE text NOT IN ({keywords})
  AND node IN (SELECT node FROM posting WHERE text IN ({keywords}) GROUP BY node HAVING count(*) = {count})
GROUP BY text ORDER BY nodes DESC, text LIMIT {top};

-- name: similar
SELECT node, CAST(count(*) AS DOUBLE) / (size + {count} - count(*)) AS score
FROM posting WHERE text IN ({keywords})
GROUP BY node, size ORDER BY score DESC, node LIMIT {top};
