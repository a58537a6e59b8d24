-- This format is written through its Python library. Each CALL names a method in Limno's worker for it.

-- name: create table
-- The first append makes it.

-- name: insert
CALL append({changes});

-- name: update
CALL update({changes});

-- name: delete
CALL delete({changes});

-- name: cdc
CALL merge_last({changes});

-- name: partial
CALL update_last({changes});

-- name: contend
CALL update_if_later({changes});

-- name: compact
CALL compact();

-- name: cluster
CALL cluster({cluster_by});

-- name: expire
CALL expire();

-- name: remove orphans
CALL remove_orphans();

-- name: add column
CALL add_column(limno_added);

-- name: version
CALL version();

-- name: at version
"{table}@{version}";

-- name: live files
CALL live_files();

-- name: exponent
greatest(floor(ln(abs({value})) / ln(2.0)), -1022);

-- name: number double
CASE WHEN abs({value}) = 0 THEN 0
  WHEN abs({value}) < power(2.0, 1023)
  THEN CAST(abs({value}) / power(2.0, {exponent}) * 18014398509481984 AS bigint) % 2147483647
    * CAST(power(2.0, ({exponent} + 1085) % 31) AS bigint)
  WHEN 1 / abs({value}) = 0 THEN 1 ELSE 2 END;

-- name: number date
CAST(CAST({value} AS integer) AS bigint);

-- name: number timestamp
CAST({value} AS bigint);

-- name: materialized view
UNSUPPORTED DataFusion has no materialized views;
