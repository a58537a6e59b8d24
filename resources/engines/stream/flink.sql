-- Flink's part of the stream suite, for Paimon and Iceberg. docs/stream-sql.md explains the sections.

-- name: create
DROP TABLE IF EXISTS lineorder;
CREATE TABLE lineorder ({definitions}, PRIMARY KEY (lo_orderkey, lo_linenumber) NOT ENFORCED) WITH ({properties});
