-- DuckDB. $keywords is a list of texts, and $top a number. The variable `tables` is the folder of the CSV files.

-- name: clear
USE memory;
DETACH DATABASE IF EXISTS lake;
-- Small row groups let the minimum and maximum of each skip more of a sorted table.
ATTACH ':memory:' AS lake (ROW_GROUP_SIZE 16384);
USE lake;

-- name: session
SET search_path = 'lake';

-- name: create
CREATE TABLE word AS FROM read_csv(getvariable('tables') || '/word.csv',
  header = true, auto_detect = false, columns = {id: 'INTEGER', text: 'VARCHAR'});
CREATE TABLE holding AS FROM read_csv(getvariable('tables') || '/holding.csv',
  header = true, auto_detect = false, columns = {word: 'INTEGER', node: 'INTEGER'});
CREATE TABLE edge AS FROM read_csv(getvariable('tables') || '/edge.csv',
  header = true, auto_detect = false, columns = {source: 'INTEGER', target: 'INTEGER'});

-- name: index
-- A row for each keyword, found by index, with its holders and their numbers of keywords as lists.
CREATE TABLE term AS
SELECT text, nodes, sizes
FROM (SELECT word, list(node) AS nodes, list(size) AS sizes
      FROM holding JOIN (SELECT node, count(*)::INTEGER AS size FROM holding GROUP BY node) USING (node)
      GROUP BY word)
JOIN word ON id = word
ORDER BY id;
CREATE INDEX term_by_text ON term (text);
CREATE TABLE bag AS SELECT node, text FROM holding JOIN word ON id = word ORDER BY node;
DROP TABLE holding;
DROP TABLE word;
ANALYZE;

-- name: size
SELECT sum(memory_usage_bytes)::BIGINT FROM duckdb_memory();

-- name: match
WITH found AS (
  SELECT node FROM (SELECT unnest(nodes) AS node FROM term WHERE text IN (SELECT unnest($keywords)))
  GROUP BY node HAVING count(*) = len($keywords)
)
SELECT node, count(*) OVER (), sum(node) OVER () FROM found ORDER BY node LIMIT $top;

-- name: connect
-- Each node has a bit for each keyword that has reached it.
WITH hop0 AS MATERIALIZED (
  SELECT node, bit_or(bit) AS bits
  FROM (SELECT unnest(nodes) AS node, 1::BIGINT << (list_position($keywords, text) - 1) AS bit
        FROM term WHERE text IN (SELECT unnest($keywords)))
  GROUP BY node
-- each hop
), hop{hop} AS MATERIALIZED (
  SELECT node, bit_or(bits) AS bits
  FROM (FROM hop{previous} UNION ALL SELECT target, bits FROM edge JOIN hop{previous} ON source = node)
  GROUP BY node
-- end of hop
)
SELECT node, count(*) OVER (), sum(node) OVER () FROM hop{radius}
WHERE bit_count(bits) = len($keywords) ORDER BY node LIMIT $top;

-- name: aggregate
WITH found AS (
  SELECT node FROM (SELECT unnest(nodes) AS node FROM term WHERE text IN (SELECT unnest($keywords)))
  GROUP BY node HAVING count(*) = len($keywords)
)
SELECT text, count(*) AS nodes FROM bag JOIN found USING (node)
GROUP BY text HAVING NOT list_contains($keywords, text) ORDER BY nodes DESC, text LIMIT $top;

-- name: similar
SELECT node, count(*) / (size + len($keywords) - count(*)) AS score
FROM (SELECT unnest(nodes) AS node, unnest(sizes) AS size FROM term WHERE text IN (SELECT unnest($keywords)))
GROUP BY node, size ORDER BY score DESC, node LIMIT $top;
