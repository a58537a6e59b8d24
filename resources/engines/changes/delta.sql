-- name: compact
OPTIMIZE {table};
