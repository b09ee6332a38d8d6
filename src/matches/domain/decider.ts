import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { gameDeadline } from '../../games/domain/deadlines.js';
import type { GameDecider } from '../../games/domain/game-decider.js';
import { evidenceFrom } from './audit/evidence.js';
import { matchDealer, type MatchDealer } from './dealer.js';
import { decide, seatOf, type MatchCommand } from './decide.js';
import type { Definitions } from './definitions.js';
import { asMatchEvent } from './events.js';
import { matchGo } from './go.js';
import { MatchSecrets } from './secrets.js';
import { evolve, seatsIn, timeOutOf, type Match } from './state.js';
import { tell } from './story.js';

export type MatchDecider = GameDecider<Match, DomainEvent, MatchCommand, MatchDealer>;

/** One type of stream for all these definitions. Its `evolve` needs none of them, so a missing one corrupts no log. */
export function matchDecider(definitions: Definitions): MatchDecider {
  return {
    kind: 'MATCH',
    opensWith: 'MatchCreated',
    decide,
    evolve,
    deadline: (match, updatedAt) => gameDeadline(match, updatedAt, timeOutOf(match)),
    dealer: (vault) => matchDealer(definitions, new MatchSecrets(vault)),
    roles: (match) => ['host', 'invite', ...seatsIn(match).slice(1)],
    seatsOf: (_, role) => [seatOf(role)],
    seatFor: (_, { by }) => seatOf(by),
    canMakeStale: (event) => asMatchEvent(event) !== null,
    results: () => [],
    go: matchGo,
    evidence: evidenceFrom(definitions, []).evidence,
    evidenceFrom: (log) => evidenceFrom(definitions, log),
    tell: (match, event) => tell(definitions.of(match), match, event),
  };
}
