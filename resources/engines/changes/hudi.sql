-- Hudi's upsert finds rows by its index, and keeps the one with the greatest limno_version. It is quicker than
-- MERGE, whose deletes a merge-on-read table with a record index drops. docs/changes.md explains each mark.

-- name: insert
-- So that the table's own property counts.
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
