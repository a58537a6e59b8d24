-- Paimon merges the rows of a key itself, by limno_version, so each write is an INSERT with no join. Its table
-- has the column limno_change too, as the row kind.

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

-- name: contend
INSERT INTO {table} ({columns}, limno_change) SELECT {columns}, '+I' FROM {changes};

-- name: current view
CREATE OR REPLACE TEMPORARY VIEW {current} AS SELECT {columns} FROM {table};

-- name: cluster
UNSUPPORTED Paimon keeps a table with a primary key in the order of that key;

-- name: expire
CALL {catalog}.sys.expire_snapshots(table => '{namespace}.{table}', retain_max => 1, retain_min => 1, max_deletes => 100000);

-- name: remove orphans
CALL {catalog}.sys.remove_orphan_files(table => '{namespace}.{table}', older_than => '{now}');

-- name: version
SELECT max(snapshot_id) FROM `{table}$snapshots`;

-- name: live files
SELECT count(*), 0, coalesce(sum(file_size_in_bytes), 0) FROM `{table}$files`;

-- name: secondary index
UNSUPPORTED Paimon's indexes are properties of the table, which a set-up's settings can give;
