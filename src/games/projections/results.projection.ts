import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isGame } from '../domain/game.js';
import { nameKey } from './game-players.projection.js';

@Entity('results')
// It holds all that a tally needs, so a name's rows are not fetched from all over the table.
@Index('results_tally', ['nameKey', 'kind', 'won', 'guesses'])
export class ResultRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'results_pkey' })
  gameId!: string;
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'results_pkey' })
  seat!: number;
  @Column('text')
  kind!: string;
  @Column('text', { name: 'name_key' })
  nameKey!: string;
  @Column('boolean')
  won!: boolean;
  @Column('smallint')
  guesses!: number;
}

/** How each seat's play ended, in ranked games of every kind. */
@InlineProjection(ResultRow)
export class ResultsProjection implements Projection<ResultRow> {
  rows(game: Stream): ResultRow[] {
    if (!isGame(game) || !game.state.ranked) return [];
    const { streamId: gameId, decider, state, before } = game;
    const earlier = before ? decider.results(before) : [];
    return decider
      .results(state)
      .filter(({ seat }) => !earlier.some((result) => result.seat === seat))
      .map(({ playerName, ...result }) => ({
        gameId,
        kind: decider.kind,
        nameKey: nameKey(playerName),
        ...result,
      }));
  }
}
