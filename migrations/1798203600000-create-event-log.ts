import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateEventLog1798203600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE events (
        game_id uuid NOT NULL,
        version integer NOT NULL,
        type text NOT NULL,
        occurred_at timestamptz NOT NULL,
        data jsonb NOT NULL,
        previous_hash text,
        hash text NOT NULL,
        sealed jsonb,
        PRIMARY KEY (game_id, version)
      );

      CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'The event log is append-only: % is not allowed.', TG_OP;
      END $$;

      CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The event log is the only copy of every game, so it is never dropped.'));
  }
}
