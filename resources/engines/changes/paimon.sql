-- Paimon merges the rows of a key itself, by limno_version, so each write is an INSERT with no join. Its table
-- has the column limno_change too, as the row kind. docs/changes.md explains each mark.

-- name: insert
INSERT INTO {table} ({columns}, limno_change) SELECT {columns}, '+I' FROM {changes};

-- name: update
INSERT INTO {table} ({columns}, limno_change) SELECT {columns}, '+I' FROM {changes};

-- name: delete
INSERT INTO {table} ({columns}, limno_change) SELECT {columns}, '-D' FROM {changes};

-- name: cdc
INSERT INTO {table} ({columns}, limno_change)
SELECT {columns}, if(limno_change = 'delete', '-D', '+I') FROM {changes};

-- name: partial
INSERT INTO {table} ({few_columns}) SELECT {few_columns} FROM {changes};

-- name: compact
CALL {catalog}.sys.compact(table => '{namespace}.{table}', compact_strategy => 'full');
