-- name: compact
CALL ducklake_flush_inlined_data('lake');
CALL ducklake_rewrite_data_files('lake', '{table}', delete_threshold => 0);
CALL ducklake_merge_adjacent_files('lake', '{table}');

-- name: cluster
ALTER TABLE {table} SET SORTED BY ({cluster_by});
CALL ducklake_flush_inlined_data('lake');
CALL ducklake_rewrite_data_files('lake', '{table}', delete_threshold => 0);
CALL ducklake_merge_adjacent_files('lake', '{table}');

-- name: expire
CALL ducklake_expire_snapshots('lake', older_than => now());
CALL ducklake_cleanup_old_files('lake', cleanup_all => true);

-- name: remove orphans
CALL ducklake_delete_orphaned_files('lake', cleanup_all => true);

-- name: version
SELECT id FROM ducklake_current_snapshot('lake');

-- name: live files
SELECT count(*), count(delete_file), coalesce(sum(data_file_size_bytes + coalesce(delete_file_size_bytes, 0)), 0)
FROM (FROM ducklake_list_files('lake', '{table}'));

-- name: secondary index
UNSUPPORTED DuckLake has no indexes;

-- name: materialized view
UNSUPPORTED DuckLake has no materialized views;
