-- name: rename column
CALL rename_column({renamed}, limno_renamed);

-- name: secondary index
CALL create_index({indexed});

-- name: update index
CALL optimize_index({indexed});

-- name: cluster
UNSUPPORTED Lance's compaction keeps the order of the rows;
