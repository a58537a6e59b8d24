-- SQLite with its full-text index, FTS5. $keywords is a JSON array of texts, and $top a number.

-- name: session
-- The file is thrown away afterwards, so it needs no journal. Limno sizes the cache and the memory map by the plan's `memory`.
PRAGMA page_size = 16384;
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA temp_store = MEMORY;
-- Clients only read, so each may keep its shared lock.
PRAGMA locking_mode = EXCLUSIVE;

-- name: create
-- The postings are only staged, as the index is built from each node's text.
PRAGMA temp_store = FILE;
CREATE TABLE word (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TEMP TABLE holding (word INTEGER, node INTEGER);
-- Keywords are folded already. No query needs positions, lengths or the text back, so none is stored.
CREATE VIRTUAL TABLE document USING fts5(words, tokenize = 'ascii', detail = none, columnsize = 0, content = '');
CREATE TABLE node_word (node INTEGER, word INTEGER, PRIMARY KEY (node, word)) WITHOUT ROWID;
CREATE TABLE node (id INTEGER PRIMARY KEY, words INTEGER);

-- name: index
INSERT INTO node_word SELECT node, word FROM holding ORDER BY node, word;
INSERT INTO node SELECT node, count(*) FROM node_word GROUP BY node;
-- A large buffer and one final merge leave a single segment.
INSERT INTO document (document, rank) VALUES ('hashsize', 67108864);
INSERT INTO document (rowid, words)
SELECT node, group_concat(text, ' ') FROM node_word CROSS JOIN word ON id = word GROUP BY node;
INSERT INTO document (document) VALUES ('optimize');

-- name: size
SELECT page_count * page_size FROM pragma_page_count, pragma_page_size;

-- name: match
-- Each keyword is quoted, so that none is taken for an operator. One with punctuation is in no text, and finds nothing.
WITH found AS NOT MATERIALIZED (
  SELECT rowid AS node FROM document
  WHERE document MATCH (
    SELECT group_concat(iif(value GLOB '*[ -/:-@[-`{-~]*', '""', '"' || value || '"'), ' AND ') FROM json_each($keywords))
), totals AS MATERIALIZED (
  SELECT count(*) AS total, sum(node) AS node_sum FROM found
)
SELECT node, total, node_sum
FROM totals CROSS JOIN (SELECT node FROM found ORDER BY node LIMIT (SELECT min(total, $top) FROM totals))
ORDER BY node;

-- name: aggregate
-- Ids are in byte order, so only the best need their texts. The query's own keywords are among those.
SELECT text, nodes
FROM (SELECT word, count(*) AS nodes FROM document CROSS JOIN node_word ON node = document.rowid
      WHERE document MATCH (
    SELECT group_concat(iif(value GLOB '*[ -/:-@[-`{-~]*', '""', '"' || value || '"'), ' AND ') FROM json_each($keywords))
      GROUP BY word ORDER BY nodes DESC, word LIMIT $top + json_array_length($keywords))
JOIN word ON id = word
WHERE text NOT IN (SELECT value FROM json_each($keywords))
ORDER BY nodes DESC, id LIMIT $top;

-- name: similar
SELECT node, shared * 1.0 / (words + json_array_length($keywords) - shared) AS score
FROM (SELECT document.rowid AS node, count(*) AS shared
      FROM json_each($keywords)
      CROSS JOIN document ON document MATCH iif(value GLOB '*[ -/:-@[-`{-~]*', '""', '"' || value || '"')
      GROUP BY node)
CROSS JOIN node ON node.id = node
ORDER BY score DESC, node LIMIT $top;
