-- name: rename column
UNSUPPORTED deltalake can't rename a column;

-- name: secondary index
UNSUPPORTED Delta has no indexes;
