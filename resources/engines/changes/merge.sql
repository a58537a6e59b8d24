-- Writes by MERGE. {changes} has the table's columns and limno_change; docs/changes.md explains each mark.

-- name: insert
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};

-- name: update
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED THEN UPDATE SET *;

-- name: delete
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED THEN DELETE;

-- name: cdc
-- MERGE takes one change for each key, so the last is picked first.
MERGE INTO {table} AS target
USING (
  SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY {key} ORDER BY limno_version DESC) AS limno_change_age FROM {changes})
  WHERE limno_change_age = 1) AS source
ON {same_key}
WHEN MATCHED AND source.limno_change = 'delete' THEN DELETE
WHEN MATCHED THEN UPDATE SET *
WHEN NOT MATCHED AND source.limno_change <> 'delete' THEN INSERT *;
