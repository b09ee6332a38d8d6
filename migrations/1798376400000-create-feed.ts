import type { MigrationInterface, QueryRunner } from 'typeorm';

// Moves queue behind a lock that is being waited for, so this gives way to a long reader, such as pg_dump, and tries again.
const LOCK_TABLES = `
  DO $$ BEGIN
    SET LOCAL lock_timeout = '200ms';
    LOOP
      BEGIN
        LOCK TABLE games IN ACCESS EXCLUSIVE MODE;
        LOCK TABLE events IN SHARE ROW EXCLUSIVE MODE;
        EXIT;
      EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(1);
      END;
    END LOOP;
    SET LOCAL lock_timeout = 0;
  END $$`;

export class CreateFeed1798376400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(LOCK_TABLES);
    await runner.query(`
      CREATE TABLE feed (
        position bigint PRIMARY KEY,
        game_id uuid NOT NULL,
        version integer NOT NULL,
        listed boolean NOT NULL,
        opened_with text NOT NULL,
        checksum text NOT NULL
      );

      CREATE TABLE erasures (
        position bigint PRIMARY KEY,
        game_id uuid NOT NULL,
        version integer NOT NULL,
        hash text NOT NULL,
        erased_at timestamptz NOT NULL
      );
      CREATE INDEX erasures_by_stream ON erasures (game_id, position);

      -- Truncating would lock it against every commit.
      CREATE TABLE feed_outbox (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        game_ids uuid[] NOT NULL,
        versions integer[] NOT NULL
      ) WITH (vacuum_truncate = false);

      CREATE FUNCTION fill_feed_outbox() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO feed_outbox (game_ids, versions)
        SELECT array_agg(game_id ORDER BY n), array_agg(version ORDER BY n)
        FROM (SELECT game_id, version, row_number() OVER (ORDER BY occurred_at, game_id, version) AS n FROM inserted) e
        GROUP BY n / 256 ORDER BY n / 256;
        RETURN NULL;
      END $$;

      CREATE TRIGGER events_to_outbox AFTER INSERT ON events REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT
        WHEN (current_setting('cowbell.restoring', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION fill_feed_outbox();

      -- The transaction ids go, with their index. Older nodes name the column in their writes, so an empty one stays.
      ALTER TABLE games DROP COLUMN written_by, ADD COLUMN written_by bigint;
    `);

    // The events that are there already get their positions later, while moves go on. That drops these tables.
    if (((await runner.query('SELECT 1 FROM events LIMIT 1')) as unknown[]).length === 0) return;
    await runner.query(`
      CREATE TABLE feed_backlog (
        occurred_at timestamptz,
        game_id uuid,
        version integer,
        listed boolean NOT NULL,
        opened_with text NOT NULL,
        checksum text NOT NULL,
        PRIMARY KEY (occurred_at, game_id, version)
      );
      CREATE TABLE feed_backfill (
        phase text NOT NULL,
        copied bigint NOT NULL,
        occurred_at timestamptz NOT NULL,
        game_id uuid NOT NULL,
        version integer NOT NULL
      );
      INSERT INTO feed_backfill VALUES ('copying', 0, '-infinity', '00000000-0000-0000-0000-000000000000', 0);
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error("Readers hold cursors into the feed's order, so it is never dropped."));
  }
}
