-- Paimon's part of the stream suite. docs/stream-sql.md explains the sections.

-- name: create
CREATE TABLE lineorder ({definitions}, limno_change string) USING paimon {properties};

-- name: write
-- Paimon merges the rows of a key itself, by lo_event, so a batch needs no join.
INSERT INTO {table} SELECT {columns}, if(lo_quantity = 0, '-D', '+I') FROM changes;
