import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreatePlayers1798564800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE checkpoints (
        name text PRIMARY KEY,
        position bigint NOT NULL,
        holder uuid,
        leased_until timestamptz
      );

      CREATE TABLE players (
        game_id uuid PRIMARY KEY,
        name text NOT NULL,
        created_at timestamptz NOT NULL,
        key_hash text NOT NULL,
        replaced_key_hash text
      );
      CREATE INDEX players_by_key ON players (key_hash);
      CREATE INDEX players_by_replaced_key ON players (replaced_key_hash) WHERE replaced_key_hash IS NOT NULL;

      CREATE TABLE player_seats (
        game_id uuid NOT NULL,
        seat smallint NOT NULL,
        player_id uuid NOT NULL,
        kind text NOT NULL,
        status text NOT NULL,
        created_at timestamptz NOT NULL,
        alone boolean NOT NULL,
        won boolean,
        guesses smallint,
        PRIMARY KEY (game_id, seat)
      );
      CREATE INDEX player_seats_newest ON player_seats (player_id, created_at, game_id);
      CREATE INDEX player_seats_unfinished ON player_seats (player_id, created_at, game_id) WHERE status = 'IN_PROGRESS';

      CREATE TABLE daily_results (
        game_id uuid PRIMARY KEY,
        player_id uuid NOT NULL,
        date text NOT NULL,
        points smallint NOT NULL,
        elapsed_ms double precision NOT NULL
      );
      CREATE INDEX daily_results_by_player ON daily_results (player_id, date);

      CREATE TABLE daily_standings (
        period text NOT NULL,
        player_id uuid NOT NULL,
        points smallint NOT NULL,
        played smallint NOT NULL,
        elapsed_ms double precision NOT NULL,
        sort_key double precision NOT NULL,
        wide_bucket double precision NOT NULL,
        narrow_bucket double precision NOT NULL,
        PRIMARY KEY (player_id, period)
      );
      CREATE INDEX daily_standings_order ON daily_standings (period, sort_key, player_id);

      CREATE TABLE daily_buckets (
        period text NOT NULL,
        wide boolean NOT NULL,
        start double precision NOT NULL,
        players integer NOT NULL,
        PRIMARY KEY (period, wide, start)
      );

      CREATE TABLE streak_days (
        game_id uuid PRIMARY KEY,
        player_id uuid NOT NULL,
        date text NOT NULL,
        solved boolean NOT NULL
      );
      CREATE INDEX streak_days_by_player ON streak_days (player_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE checkpoints, players, player_seats, daily_results, daily_standings, daily_buckets, streak_days',
    );
  }
}
