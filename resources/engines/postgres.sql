-- PostgreSQL. $1 is the keywords, a text[], and $2 is top, a bigint. Limno's own schema is first on the search path.

-- name: session
SET jit = off;
SET random_page_cost = 1.1;
SET synchronous_commit = off;
-- Planning takes longer than most of these queries, and their plans don't depend on the keywords.
SET plan_cache_mode = force_generic_plan;

-- name: create
CREATE UNLOGGED TABLE word (id integer NOT NULL, text text COLLATE "C" NOT NULL);
CREATE UNLOGGED TABLE holding (word integer NOT NULL, node integer NOT NULL);
CREATE UNLOGGED TABLE edge (source integer NOT NULL, target integer NOT NULL);

-- name: index
ALTER TABLE word ADD PRIMARY KEY (id);
CREATE UNIQUE INDEX ON word (text) INCLUDE (id);
ALTER TABLE edge ADD PRIMARY KEY (source, target);
CREATE UNLOGGED TABLE bag AS SELECT node, array_agg(word) AS words FROM holding GROUP BY node ORDER BY node;
CREATE INDEX ON bag USING gin (words) WITH (fastupdate = off);
CREATE UNLOGGED TABLE posting AS SELECT unnest(words) AS word, node, cardinality(words) AS size FROM bag;
CREATE UNIQUE INDEX ON posting (word, node) INCLUDE (size);
DROP TABLE holding;
-- The vacuum also lets the indexes answer without their tables.
VACUUM ANALYZE word, edge, bag, posting;

-- name: size
SELECT sum(pg_total_relation_size(oid)) FROM pg_class
WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'm');

-- name: match
-- An unknown keyword becomes -1, which no node holds.
WITH found AS (
  SELECT node FROM bag WHERE words @> ARRAY(SELECT coalesce(id, -1) FROM unnest($1) AS text LEFT JOIN word USING (text))
)
SELECT node, total, node_sum
FROM (SELECT count(*) AS total, sum(node) AS node_sum FROM found) AS whole,
     (SELECT node FROM found ORDER BY node LIMIT $2) AS lowest
ORDER BY node;

-- name: connect
-- Each node has a bit for each keyword that has reached it.
WITH hop0 AS (
  SELECT node, bit_or(1::bigint << (place::integer - 1)) AS bits
  FROM unnest($1) WITH ORDINALITY AS given (text, place) JOIN word USING (text) JOIN posting ON word = id
  GROUP BY node
-- each hop
), hop{hop} AS (
  SELECT node, bit_or(bits) AS bits
  FROM (TABLE hop{previous} UNION ALL SELECT target, bits FROM hop{previous} JOIN edge ON source = node) AS reached
  GROUP BY node
-- end of hop
), found AS (
  SELECT node FROM hop{radius} WHERE bits = (1::bigint << cardinality($1)) - 1
)
SELECT node, total, node_sum
FROM (SELECT count(*) AS total, sum(node) AS node_sum FROM found) AS whole,
     (SELECT node FROM found ORDER BY node LIMIT $2) AS lowest
ORDER BY node;

-- name: aggregate
-- Ids are in byte order, so only the best need their texts.
WITH held AS (
  SELECT unnest(words) AS id FROM bag
  WHERE words @> ARRAY(SELECT coalesce(id, -1) FROM unnest($1) AS text LEFT JOIN word USING (text))
), best AS (
  SELECT id, count(*) AS nodes FROM held GROUP BY id ORDER BY nodes DESC, id LIMIT $2 + cardinality($1)
)
SELECT text, nodes FROM best JOIN word USING (id) WHERE text <> ALL ($1) ORDER BY nodes DESC, id LIMIT $2;

-- name: similar
SELECT node, count(*)::float8 / (size + cardinality($1) - count(*)) AS score
FROM posting WHERE word = ANY (ARRAY(SELECT id FROM word WHERE text = ANY ($1)))
GROUP BY node, size ORDER BY score DESC, node LIMIT $2;
