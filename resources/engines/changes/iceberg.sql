-- name: compact
CALL {catalog}.system.rewrite_data_files(
  table => '{namespace}.{table}',
  options => map('min-input-files', '2', 'delete-file-threshold', '1', 'remove-dangling-deletes', 'true'));
