-- name: compact
CALL {catalog}.system.rewrite_data_files(
  table => '{namespace}.{table}',
  options => map('min-input-files', '2', 'delete-file-threshold', '1', 'remove-dangling-deletes', 'true'));

-- name: cluster
CALL {catalog}.system.rewrite_data_files(
  table => '{namespace}.{table}', strategy => 'sort', sort_order => '{cluster_by}',
  options => map('rewrite-all', 'true', 'remove-dangling-deletes', 'true'));

-- name: expire
CALL {catalog}.system.expire_snapshots(
  table => '{namespace}.{table}', older_than => TIMESTAMP '{now}', retain_last => 1);

-- name: remove orphans
-- Iceberg otherwise spares the files of the last day, as a writer might still commit them.
SET spark.sql.legacy.setCommandRejectsSparkCoreConfs = false;
SET spark.testing = true;
CALL {catalog}.system.remove_orphan_files(table => '{namespace}.{table}', older_than => TIMESTAMP '{now}');
RESET spark.testing;

-- name: version
SELECT snapshot_id FROM {catalog}.{namespace}.{table}.refs WHERE name = 'main';

-- name: live files
SELECT count_if(content = 0), count_if(content > 0), coalesce(sum(file_size_in_bytes), 0)
FROM (SELECT DISTINCT file_path, content, file_size_in_bytes FROM {catalog}.{namespace}.{table}.files);

-- name: secondary index
UNSUPPORTED Iceberg has no indexes;
