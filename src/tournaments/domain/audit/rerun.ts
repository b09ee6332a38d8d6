import { nullable, optional } from 'valibot';
import type { StoredEvent } from '../../../event-sourcing/domain/event.js';
import { upcast } from '../../../event-sourcing/domain/stream.js';
import type { Shapes } from '../../../games/domain/audit/evidence.js';
import { finding, firstDifference, quote, type AuditFinding } from '../../../games/domain/audit/finding.js';
import {
  between,
  fields,
  fit,
  flag,
  hex,
  listOf,
  oneOf,
  text,
  whole,
  type Shape,
} from '../../../games/domain/audit/shapes.js';
import { MOST_MATCH_EVENTS } from '../../../games/domain/transcript.js';
import { MOST_POINTS } from '../../../matches/domain/limits.js';
import { Refusal } from '../../../refusal.js';
import { tournamentDecider, type NameRules, type TournamentCommand } from '../decider.js';
import type { TournamentEvent } from '../events.js';
import type { Tournament } from '../state.js';

const ANY_NAME: NameRules = { ofTournament: (name) => name, ofEntrant: (name) => name };

const [entrant, round] = [whole, whole];
const SHAPES: Shapes<TournamentEvent> = {
  TournamentCreated: fields({ name: text, turnSeconds: whole, game: optional(text) }),
  EntryOpened: fields({}),
  EntryClosed: fields({}),
  EntrantJoined: fields({ entrant, name: text }),
  EntrantRenamed: fields({ entrant, name: text }),
  EntrantRemoved: fields({ entrant }),
  EntryReissued: fields({ entrant }),
  EntrantTakenOver: fields({ entrant }),
  RoundOpened: fields({ round, seconds: whole, rulesVersion: optional(whole) }),
  EntrantAdmitted: fields({ round, entrant }),
  RoundClosed: fields({ round, byOrganiser: flag }),
  RoundScored: fields({
    round,
    results: listOf(
      fields({
        entrant,
        gameId: text,
        status: oneOf('SOLVED', 'FAILED', 'FORFEITED', 'TIMED_OUT', 'ABANDONED'),
        attemptCount: between(0, MOST_MATCH_EVENTS),
        points: optional(between(0, MOST_POINTS)),
        elapsedMs: nullable(whole),
        headHash: hex(64),
      }),
    ),
  }),
  TournamentFinished: fields({ byOrganiser: flag }),
};

export interface Rerun {
  /** As far as the log follows the rules. */
  readonly tournament: Tournament | undefined;
  /** At most one, since what follows a fault may make no sense. */
  readonly findings: readonly AuditFinding[];
}

/** Sends the command behind each event again, and checks that the rules answer with that event. */
export function rerun(events: readonly StoredEvent[]): Rerun {
  let tournament: Tournament | undefined;
  let updatedAt = 0;
  for (const [index, stored] of events.entries()) {
    const { type, data, occurredAt } = upcast(tournamentDecider, stored);
    const fail = (fault: string, expected: string, found: string): Rerun => ({
      tournament,
      findings: [
        finding('RULES', index + 1, `Event ${index + 1} of the tournament ${fault}.`, expected, found),
      ],
    });
    if (!Object.hasOwn(SHAPES, type) || (type === 'TournamentCreated') !== (index === 0))
      return fail('does not belong there', 'an event of a tournament', quote(type));
    const read = fit(SHAPES[type as TournamentEvent['type']] as Shape<object>, data);
    if ('path' in read)
      return fail('cannot be read', `data.${read.path} to be ${read.expected}`, quote(read.found));

    const [event, at] = [{ type, data: read.value } as TournamentEvent, Date.parse(occurredAt)];
    const due = tournament && tournamentDecider.deadline?.(tournament, updatedAt);
    if (due && due.at < at) return fail('comes too late', 'the event of a deadline that had passed', type);
    const decided = tournamentDecider.decide(
      tournament,
      due?.at === at ? due.command : commandFor(event),
      at,
      ANY_NAME,
    );
    if (decided instanceof Refusal)
      return fail('breaks the rules', 'a command that they allow', `that ${quote(decided.message)}`);
    const difference = firstDifference(decided[0], { type, data });
    if (difference)
      return fail(
        'is not what the rules give',
        `${difference.path || 'it'} to be ${quote(difference.expected)}`,
        quote(difference.found),
      );
    [tournament, updatedAt] = [tournamentDecider.evolve(tournament, event, at), at];
  }
  return { tournament, findings: [] };
}

function commandFor({ type, data }: TournamentEvent): TournamentCommand {
  switch (type) {
    case 'TournamentCreated':
      return { type: 'CreateTournament', ...data };
    case 'EntryOpened':
    case 'EntryClosed':
      return { type: 'SetEntryOpen', open: type === 'EntryOpened' };
    case 'EntrantJoined':
      return { type: 'Join', ...data };
    case 'EntrantRenamed':
      return { type: 'RenameEntrant', ...data };
    case 'EntrantRemoved':
      return { type: 'RemoveEntrant', ...data };
    case 'EntryReissued':
      return { type: 'ReissueEntry', ...data };
    case 'EntrantTakenOver':
      return { type: 'TakeOver', ...data };
    case 'RoundOpened':
      return { type: 'OpenRound', ...data };
    case 'EntrantAdmitted':
      return { type: 'Admit', ...data };
    case 'RoundClosed':
      return { type: 'CloseRound', ...data };
    case 'RoundScored':
      return { type: 'ScoreRound', ...data };
    case 'TournamentFinished':
      return { type: 'FinishTournament' };
  }
}
