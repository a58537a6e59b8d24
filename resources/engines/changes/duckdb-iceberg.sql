-- name: compact
UNSUPPORTED DuckDB can't compact an Iceberg table;

-- name: cluster
UNSUPPORTED DuckDB can't sort an Iceberg table;

-- name: expire
UNSUPPORTED DuckDB can't expire Iceberg's snapshots;

-- name: remove orphans
UNSUPPORTED DuckDB can't remove the orphans of an Iceberg table;

-- name: version
SELECT snapshot_id FROM iceberg_snapshots(lake.limno.{table}) ORDER BY sequence_number DESC LIMIT 1;

-- name: live files
CREATE OR REPLACE TEMPORARY TABLE limno_files AS
SELECT DISTINCT file_path, manifest_content FROM iceberg_metadata(lake.limno.{table}) WHERE status <> 'DELETED';
SET VARIABLE limno_paths = (SELECT coalesce(list(file_path), ['none']) FROM limno_files);
SELECT count(*) FILTER (manifest_content = 'DATA'), count(*) FILTER (manifest_content <> 'DATA'), coalesce(sum(size), 0)
FROM limno_files JOIN read_blob(getvariable('limno_paths')) ON filename = file_path;

-- name: secondary index
UNSUPPORTED Iceberg has no indexes;

-- name: materialized view
UNSUPPORTED DuckDB has no materialized views;
