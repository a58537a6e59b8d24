-- The database whose changes are captured. This is one statement, so that it needs no splitting.
DO $whole$ BEGIN

CREATE TABLE lineorder ({definitions}, PRIMARY KEY (lo_orderkey, lo_linenumber));
-- With this, the log has the whole of a deleted row.
ALTER TABLE lineorder REPLICA IDENTITY FULL;

-- Each transaction ends with a row of the journal, which names its event or holds a query.
CREATE TABLE journal (position bigint NOT NULL, event bigint, message text NOT NULL);

CREATE PUBLICATION limno FOR TABLE lineorder, journal WITH (publish = 'insert, update, delete');

-- A round trip for each transaction would make Limno's one connection the limit.
CREATE PROCEDURE apply_messages(first_position bigint, messages jsonb) LANGUAGE plpgsql AS $body$
DECLARE
  message jsonb;
  item jsonb;
  order_key bigint;
BEGIN
  FOR place IN 0 .. jsonb_array_length(messages) - 1 LOOP
    message := messages -> place;
    item := message -> 'items' -> 0;
    order_key := message -> 'orderkey';
    IF message ->> 'type' = 'create' THEN
      INSERT INTO lineorder
      SELECT order_key, linenumber, (message -> 'custkey')::int, partkey, suppkey, (message -> 'orderdate')::int,
             message ->> 'orderpriority', (message -> 'shippriority')::int, quantity, extendedprice,
             (message -> 'ordtotalprice')::int, discount, revenue, supplycost, tax, commitdate, shipmode,
             (message -> 'event')::bigint, (message -> 'time')::bigint
      FROM jsonb_to_recordset(message -> 'items') AS items(
        linenumber int, partkey int, suppkey int, quantity int, extendedprice int, discount int, revenue int,
        supplycost int, tax int, commitdate int, shipmode text);
    ELSIF message ->> 'type' = 'cancel' THEN
      DELETE FROM lineorder WHERE lo_orderkey = order_key;
    ELSIF (item -> 'quantity')::int = 0 THEN
      DELETE FROM lineorder WHERE lo_orderkey = order_key AND lo_linenumber = (item -> 'linenumber')::int;
    ELSIF message ->> 'type' = 'update' THEN
      UPDATE lineorder
      SET lo_quantity = (item -> 'quantity')::int, lo_extendedprice = (item -> 'extendedprice')::int,
          lo_revenue = (item -> 'revenue')::int, lo_event = (message -> 'event')::bigint,
          lo_eventtime = (message -> 'time')::bigint
      WHERE lo_orderkey = order_key AND lo_linenumber = (item -> 'linenumber')::int;
    END IF;
    INSERT INTO journal VALUES (
      first_position + place, (message -> 'event')::bigint,
      CASE WHEN item IS NULL THEN message::text
           ELSE format('{"type":%s,"event":%s,"time":%s}', message -> 'type', message -> 'event', message -> 'time')
      END);
    COMMIT;
  END LOOP;
END $body$;

END $whole$
