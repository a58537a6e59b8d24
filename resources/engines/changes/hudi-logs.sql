-- name: compact
CALL run_compaction(
  op => 'scheduleandexecute', table => '{namespace}.{table}',
  options => 'hoodie.compact.inline.max.delta.commits=1');
