import { isOfType } from '../event-sourcing/domain/stream.js';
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

  commandsFor({ changed }: Batch): ScoreRound[] {
    return changed
      .filter((stream) => isOfType(stream, tournamentDecider))
      .map(({ streamId, state }) => new ScoreRound(streamId, state.rounds.length));
  }
}
