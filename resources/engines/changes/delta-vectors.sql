-- name: compact
OPTIMIZE {table};
-- That leaves a large file alone while few of its rows are deleted.
REORG TABLE {table} APPLY (PURGE);
