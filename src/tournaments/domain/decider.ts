import type { Deadline, Decider, Decision } from '../../event-sourcing/domain/decider.js';
import { readName, readNewName } from '../../games/domain/name.js';
import { Refusal, refuseOutside } from '../../refusal.js';
import { join, reissue, remove, rename, setEntryOpen, takeOver, type ReadNewName } from './entrants.js';
import type { ScoredTurn, TournamentEvent } from './events.js';
import { noSuchTournament } from './refusals.js';
import { admit, closeRound, finish, openRound, scoreRound } from './rounds.js';
import { evolve, unscoredRound, type Tournament } from './state.js';

const LONGEST_NAME = 60;
const IDLE_MS = 90 * 86_400_000;

export type OrganiserCommand =
  | { readonly type: 'SetEntryOpen'; readonly open: boolean }
  | { readonly type: 'RenameEntrant'; readonly entrant: number; readonly name: string }
  | { readonly type: 'RemoveEntrant' | 'ReissueEntry'; readonly entrant: number }
  | {
      readonly type: 'OpenRound';
      readonly round: number;
      readonly seconds: number;
      readonly rulesVersion?: number;
    }
  | { readonly type: 'CloseRound'; readonly round: number }
  | { readonly type: 'FinishTournament' };

/** These name entrants and not players, so that an audit can send them again. `access.ts` says who may send which. */
export type TournamentCommand =
  | OrganiserCommand
  | {
      readonly type: 'CreateTournament';
      readonly name: string;
      readonly turnSeconds: number;
      readonly game?: string;
    }
  | { readonly type: 'Join'; readonly name: string }
  | { readonly type: 'TakeOver'; readonly entrant: number }
  | { readonly type: 'Admit'; readonly round: number; readonly entrant: number }
  | { readonly type: 'ScoreRound'; readonly round: number; readonly results: readonly ScoredTurn[] }
  | { readonly type: 'TimeOutRound'; readonly round: number }
  | { readonly type: 'Expire' };

/** The context of `decide`. An audit judges no name: what Unicode counts as one character changes with its versions. */
export interface NameRules {
  readonly ofTournament: (typed: string) => string | Refusal;
  readonly ofEntrant: ReadNewName;
}

export const NAME_RULES: NameRules = {
  ofTournament: (typed) => readName(typed, LONGEST_NAME),
  ofEntrant: readNewName,
};

export const tournamentDecider: Decider<Tournament, TournamentEvent, TournamentCommand, NameRules> = {
  kind: 'TOURNAMENT',
  opensWith: 'TournamentCreated',
  decide,
  evolve,
  deadline,
};

function decide(
  tournament: Tournament | undefined,
  command: TournamentCommand,
  now: number,
  names: NameRules,
): Decision<TournamentEvent> {
  if (command.type === 'CreateTournament') {
    const { turnSeconds, game } = command;
    const name = refuseOutside('turnSeconds', turnSeconds, 5, 86_400) ?? names.ofTournament(command.name);
    return name instanceof Refusal
      ? name
      : [{ type: 'TournamentCreated', data: { name, turnSeconds, ...(game && { game }) } }];
  }
  if (!tournament) return noSuchTournament();

  switch (command.type) {
    case 'Join':
      return join(tournament, command.name, names.ofEntrant);
    case 'SetEntryOpen':
      return setEntryOpen(tournament, command.open);
    case 'RenameEntrant':
      return rename(tournament, command.entrant, command.name, names.ofEntrant);
    case 'RemoveEntrant':
      return remove(tournament, command.entrant);
    case 'ReissueEntry':
      return reissue(tournament, command.entrant);
    case 'TakeOver':
      return takeOver(tournament, command.entrant);
    case 'OpenRound':
      return openRound(tournament, command.round, command.seconds, command.rulesVersion);
    case 'Admit':
      return admit(tournament, command.round, command.entrant, now);
    case 'CloseRound':
    case 'TimeOutRound':
      return closeRound(tournament, command.round, command.type === 'CloseRound');
    case 'ScoreRound':
      return scoreRound(tournament, command.round, command.results);
    case 'FinishTournament':
    case 'Expire':
      return finish(tournament, command.type === 'FinishTournament');
  }
}

function deadline(tournament: Tournament, updatedAt: number): Deadline<TournamentCommand> | null {
  const round = unscoredRound(tournament);
  if (round?.status === 'OPEN')
    return { at: round.closesAt, command: { type: 'TimeOutRound', round: round.number } };
  return round || tournament.over ? null : { at: updatedAt + IDLE_MS, command: { type: 'Expire' } };
}
