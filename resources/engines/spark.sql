-- Spark. {keywords} is a list of literals, {count} its length and {top} a number. Limno has loaded the tables
-- word, holding and edge, and new tables are in the set-up's format too.

-- name: index
-- The rows are sorted by keyword, so that the minimum and maximum of each file and row group skip the most.
CREATE TABLE posting AS
SELECT text, node, CAST(count(*) OVER (PARTITION BY node) AS INT) AS size
FROM holding JOIN word ON id = holding.word
ORDER BY text;
DROP TABLE holding;
DROP TABLE word;

-- name: match
WITH found AS (SELECT node FROM posting WHERE text IN ({keywords}) GROUP BY node HAVING count(*) = {count})
SELECT node, count(*) OVER (), sum(node) OVER () FROM found ORDER BY node LIMIT {top};

-- name: connect
-- Each node has a bit for each keyword that has reached it. A WITH is worked out anew at each use, so each hop
-- reads the one before only once.
WITH hop0 AS (
  SELECT node, bit_or(shiftleft(1L, CAST(array_position(array({keywords}), text) AS INT) - 1)) AS bits
  FROM posting WHERE text IN ({keywords}) GROUP BY node
-- each hop
), hop{hop} AS (
  SELECT reached AS node, bit_or(bits) AS bits
  FROM (SELECT explode(array(node, target)) AS reached, bits FROM hop{previous} LEFT JOIN edge ON source = node)
  WHERE reached IS NOT NULL GROUP BY reached
-- end of hop
)
SELECT node, count(*) OVER (), sum(node) OVER () FROM hop{radius}
WHERE bit_count(bits) = {count} ORDER BY node LIMIT {top};

-- name: aggregate
SELECT text, count(*) AS nodes FROM posting
WHERE text NOT IN ({keywords})
  AND node IN (SELECT node FROM posting WHERE text IN ({keywords}) GROUP BY node HAVING count(*) = {count})
GROUP BY text ORDER BY nodes DESC, text LIMIT {top};

-- name: similar
SELECT node, count(*) / (size + {count} - count(*)) AS score
FROM posting WHERE text IN ({keywords})
GROUP BY node, size ORDER BY score DESC, node LIMIT {top};
