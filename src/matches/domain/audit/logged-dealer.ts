import type { DomainEvent } from '../../../event-sourcing/domain/event.js';
import type { MatchDealer } from '../dealer.js';
import { asMatchEvent, type Followed, type MatchEnded, type ShownData } from '../events.js';
import { MOST_SEATS } from '../limits.js';
import type { Consequence, Rules } from '../rules.js';
import type { Match } from '../state.js';

const CUT_OFF: DomainEvent = { type: 'a further event', data: {} };

/**
 * Takes the log's word for all that only the definition and the secrets could show. The audit then checks the rest: the
 * order of the five events, seats, numbers and deadlines. `before` is the match before the command.
 */
export function loggedDealer(
  log: readonly DomainEvent[],
  before: Match,
  end: MatchEnded | undefined,
  rules: Rules | undefined,
): Omit<MatchDealer, 'create' | 'readName'> {
  const at = before.latest.version;
  const { followedBy = 0, data = {}, commitment } = (log[at]?.data ?? {}) as Partial<Followed> & ShownData;
  const points = before.playerNames.map((_, index) => end?.points[index] ?? 0);
  const consequence = (): Consequence => {
    const following = Array.from({ length: followedBy }, (_, index) => log[at + 1 + index] ?? CUT_OFF);
    return {
      events: following.filter((event) => !asMatchEvent(event)),
      points: following.at(-1)?.type === 'MatchEnded' ? points : null,
    };
  };
  return {
    seats: () => rules?.definition.seats ?? { min: 1, max: MOST_SEATS },
    start: consequence,
    play: () => ({ shown: commitment ? { commitment } : { data }, ...consequence() }),
    forfeit: () => points,
    sealedBytes: () => 0,
    reveal: () => ({
      serverSeed: end?.serverSeed ?? '',
      secret: end?.secret,
      hiddenMoves: end?.hiddenMoves ?? [],
    }),
  };
}
