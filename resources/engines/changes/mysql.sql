-- name: create table
-- Only these two collations, of MariaDB and of MySQL, sort by bytes and tell "a" from "a ".
CREATE TABLE {table} ({definitions}, PRIMARY KEY ({key}))
CHARACTER SET utf8mb4 /*M! COLLATE utf8mb4_nopad_bin */ /*!80000 COLLATE utf8mb4_0900_bin */;

-- name: create pending
CREATE TABLE {pending} ({definitions}, limno_change varchar(6), INDEX ({key}))
CHARACTER SET utf8mb4 /*M! COLLATE utf8mb4_nopad_bin */ /*!80000 COLLATE utf8mb4_0900_bin */;

-- name: update
UPDATE {table} AS target JOIN {changes} AS source ON {same_key} SET {assignments};

-- name: delete
DELETE target FROM {table} AS target JOIN {changes} AS source ON {same_key};

-- name: cdc
BEGIN;
REPLACE INTO {table} ({columns}) SELECT {columns} FROM ({last_changes}) AS source WHERE limno_change <> 'delete';
DELETE target FROM {table} AS target JOIN ({last_changes}) AS source ON {same_key}
WHERE source.limno_change = 'delete';
COMMIT;

-- name: partial
UPDATE {table} AS target JOIN ({last_changes}) AS source ON {same_key} SET {assignments};

-- name: contend
UPDATE {table} AS target JOIN {changes} AS source ON {same_key} SET {assignments}
WHERE source.limno_version > target.limno_version;

-- name: compact
OPTIMIZE TABLE {table};

-- name: cluster
UNSUPPORTED InnoDB keeps a table in the order of its key;

-- name: expire
UNSUPPORTED InnoDB removes old versions by itself;

-- name: version
UNSUPPORTED InnoDB keeps no earlier versions of a table;

-- name: secondary index
CREATE INDEX by_value ON {table} ({indexed});

-- name: plan
EXPLAIN {query};

-- name: literal
{text};

-- name: type varchar
varchar({length});

-- name: type long varchar
longtext;

-- name: type timestamp
datetime(6);

-- name: number integer
{value};

-- name: number date
datediff({value}, '1970-01-01');

-- name: number timestamp
timestampdiff(microsecond, '1970-01-01 00:00:00', {value});

-- name: number double
CASE WHEN {value} = 0 THEN 0
  WHEN abs({value}) < power(2, 1023)
  THEN CAST(abs({value}) / power(2, {exponent}) * 18014398509481984 AS signed) % 2147483647
    * CAST(power(2, ({exponent} + 1085) % 31) AS signed)
  ELSE 2 END;

-- name: number varchar
CAST(conv(substr(md5({value}), 1, 8), 16, 10) AS signed);

-- name: decimal text
CAST({value} AS char);

-- name: remove orphans
UNSUPPORTED a database server leaves no orphans beside a table;

-- name: materialized view
UNSUPPORTED MySQL has no materialized views;
