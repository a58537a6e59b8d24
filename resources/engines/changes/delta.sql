-- name: compact
OPTIMIZE {table};

-- name: cluster
OPTIMIZE {table} ZORDER BY ({cluster_by});

-- name: expire
SET spark.databricks.delta.retentionDurationCheck.enabled = false;
VACUUM {table} LITE RETAIN 0 HOURS;

-- name: remove orphans
-- Delta has no way to remove these and keep the files of old versions.
SET spark.databricks.delta.retentionDurationCheck.enabled = false;
VACUUM {table} RETAIN 0 HOURS;

-- name: version
DESCRIBE HISTORY {table} LIMIT 1;

-- name: rename column
ALTER TABLE {table} SET TBLPROPERTIES ('delta.columnMapping.mode' = 'name');
ALTER TABLE {table} RENAME COLUMN {renamed} TO limno_renamed;

-- name: secondary index
UNSUPPORTED Delta has no indexes;
