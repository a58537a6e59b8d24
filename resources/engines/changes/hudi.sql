-- Hudi's upsert finds rows by its index, and keeps the one with the greatest limno_version. It is quicker than
-- MERGE, whose deletes a merge-on-read table with a record index drops.

-- name: insert
-- Without this setting, the table's own property counts.
RESET hoodie.spark.sql.insert.into.operation;
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};

-- name: update
SET hoodie.spark.sql.insert.into.operation = upsert;
INSERT INTO {table} ({columns}, _hoodie_is_deleted) SELECT {columns}, false FROM {changes};

-- name: delete
SET hoodie.spark.sql.insert.into.operation = upsert;
INSERT INTO {table} ({columns}, _hoodie_is_deleted) SELECT {columns}, true FROM {changes};

-- name: cdc
SET hoodie.spark.sql.insert.into.operation = upsert;
INSERT INTO {table} ({columns}, _hoodie_is_deleted) SELECT {columns}, limno_change = 'delete' FROM {changes};

-- name: contend
SET hoodie.spark.sql.insert.into.operation = upsert;
INSERT INTO {table} ({columns}, _hoodie_is_deleted) SELECT {columns}, false FROM {changes};

-- name: current view
CREATE OR REPLACE TEMPORARY VIEW {current} AS SELECT {columns} FROM {table};

-- name: compact
UNSUPPORTED in the mode copy-on-write, hudi has nothing to compact;

-- name: cluster
CALL run_clustering(table => '{namespace}.{table}', order => '{plain_cluster_by}');

-- name: expire
CALL run_clean(table => '{namespace}.{table}', clean_policy => 'KEEP_LATEST_FILE_VERSIONS', file_versions_retained => 1);

-- name: remove orphans
UNSUPPORTED Hudi removes the files of a failed write by itself, at the next write;

-- name: version
SELECT max(_hoodie_commit_time) FROM {table};

-- name: at version
{table} TIMESTAMP AS OF '{version}';

-- name: rename column
UNSUPPORTED Hudi renames a column only with its experimental schema on read;

-- name: secondary index
-- A secondary index leads to keys, which the record index leads to files.
SET hoodie.write.lock.provider = org.apache.hudi.client.transaction.lock.InProcessLockProvider;
CREATE INDEX IF NOT EXISTS record_index ON {table} ({key});
CREATE INDEX by_value ON {table} ({indexed});
