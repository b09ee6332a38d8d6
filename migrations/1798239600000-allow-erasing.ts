import type { MigrationInterface, QueryRunner } from 'typeorm';

const refuseChange = (unless: string): string => `
  CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF ${unless} THEN RETURN NULL; END IF;
    RAISE EXCEPTION 'The event log is append-only: % is not allowed.', TG_OP;
  END $$`;

export class AllowErasing1798239600000 implements MigrationInterface {
  // A setting, as switching the trigger off would lock the table against every other game's moves.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(refuseChange("TG_OP = 'DELETE' AND current_setting('cowbell.erasing', true) = 'on'"));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(refuseChange('false'));
  }
}
