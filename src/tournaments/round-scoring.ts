import { Database } from '../database/database.js';
import { causedBy } from '../event-sourcing/domain/correlation.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { readCorrelation } from '../event-sourcing/event-log.js';
import {
  Subscriber,
  type Batch,
  type EventFilter,
  type ProcessManager,
} from '../event-sourcing/subscribers/subscriber.js';
import { ScoreRound } from './commands/score-round.js';
import { tournamentDecider } from './domain/decider.js';

/** Scores each round once it has closed, with nobody asking. */
@Subscriber('round-scoring')
export class RoundScoring implements ProcessManager {
  readonly filter: EventFilter = { types: ['RoundClosed'] };

  constructor(private readonly database: Database) {}

  commandsFor({ changed }: Batch): Promise<ScoreRound[]> {
    const closed = changed.filter((stream) => isOfType(stream, tournamentDecider));
    return Promise.all(
      closed.map(async ({ streamId, state, stored }) => {
        const correlation = causedBy(stored, await readCorrelation(this.database, stored));
        return new ScoreRound(streamId, state.rounds.length, correlation);
      }),
    );
  }
}
