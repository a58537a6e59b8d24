-- name: partial
-- MERGE takes one change for each key, so the last is picked first.
MERGE INTO {table} AS target
USING (
  SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY {key} ORDER BY limno_version DESC) AS limno_change_age FROM {changes})
  WHERE limno_change_age = 1) AS source
ON {same_key}
WHEN MATCHED THEN UPDATE SET {assignments};
