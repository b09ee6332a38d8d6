import type { Decision } from '../../event-sourcing/domain/decider.js';
import { Refusal, refuse } from '../../refusal.js';
import type { TournamentEvent } from './events.js';
import { refuseAt, refuseOver } from './refusals.js';
import { presentEntrants, type Entrant, type Tournament } from './state.js';

export const MOST_ENTRANTS = 200;
export const MOST_JOINS = 1000;
/** So that a tournament's log always fits in a backup's line. */
export const MOST_CHANGES = 2000;

/** Reads an entrant's name as it was typed, which must differ from those that are taken. */
export type ReadNewName = (typed: string, taken: readonly string[]) => string | Refusal;

export function join(
  tournament: Tournament,
  typed: string,
  readName: ReadNewName,
): Decision<TournamentEvent> {
  const names = presentEntrants(tournament).map(({ name }) => name);
  const name =
    refuseOver(tournament) ??
    (tournament.entry === 'CLOSED'
      ? refuse('ENTRY_CLOSED', 'Entry is closed. Ask the organiser to open it.')
      : null) ??
    refuseAt(names.length, MOST_ENTRANTS, 'entrants') ??
    refuseAt(tournament.entrants.length, MOST_JOINS, 'entrants in all, with those who were removed') ??
    readName(typed, names);
  if (name instanceof Refusal) return name.code === 'DUPLICATE_NAME' ? nameTaken() : name;
  return [{ type: 'EntrantJoined', data: { entrant: tournament.entrants.length + 1, name } }];
}

export function setEntryOpen(tournament: Tournament, open: boolean): Decision<TournamentEvent> {
  if (tournament.entry === (open ? 'OPEN' : 'CLOSED')) return [];
  if (tournament.entry === 'UNTOUCHED' && open) return refuseOver(tournament) ?? [];
  return change(tournament, { type: open ? 'EntryOpened' : 'EntryClosed', data: {} });
}

export function rename(
  tournament: Tournament,
  number: number,
  typed: string,
  readName: ReadNewName,
): Decision<TournamentEvent> {
  const entrant = findPresent(tournament, number);
  if (entrant instanceof Refusal) return refuseOver(tournament) ?? entrant;
  const others = presentEntrants(tournament).filter((other) => other !== entrant);
  const name = readName(
    typed,
    others.map((other) => other.name),
  );
  if (name === entrant.name && entrant.isRenamed) return [];
  if (name === entrant.name) return refuseOver(tournament) ?? [];
  if (name instanceof Refusal) return refuseOver(tournament) ?? name;
  return change(tournament, { type: 'EntrantRenamed', data: { entrant: number, name } });
}

export function remove(tournament: Tournament, number: number): Decision<TournamentEvent> {
  if (tournament.entrants[number - 1]?.isRemoved) return [];
  const entrant = refuseOver(tournament) ?? findPresent(tournament, number);
  return entrant instanceof Refusal ? entrant : [{ type: 'EntrantRemoved', data: { entrant: number } }];
}

export function reissue(tournament: Tournament, number: number): Decision<TournamentEvent> {
  const entrant = refuseOver(tournament) ?? findPresent(tournament, number);
  return entrant instanceof Refusal
    ? entrant
    : change(tournament, { type: 'EntryReissued', data: { entrant: number } });
}

export function takeOver(tournament: Tournament, number: number): Decision<TournamentEvent> {
  if (!tournament.entrants[number - 1]?.awaitsTakeover)
    return refuse('FORBIDDEN', `Entrant ${number} has not been reissued.`);
  return refuseOver(tournament) ?? [{ type: 'EntrantTakenOver', data: { entrant: number } }];
}

export function findPresent({ entrants }: Tournament, number: number): Entrant | Refusal {
  const entrant = entrants[number - 1];
  if (entrant && !entrant.isRemoved) return entrant;
  return refuse(
    'INVALID_ARGUMENT',
    entrant ? `Entrant ${number} has been removed.` : `There is no entrant ${number}.`,
  );
}

function nameTaken(): Refusal {
  return refuse(
    'DUPLICATE_NAME',
    'Someone of that name is in already. If that is you, on another device or with a lost key, ask the organiser to reissue your entry. If not, choose another name.',
  );
}

function change(tournament: Tournament, event: TournamentEvent): Decision<TournamentEvent> {
  return (
    refuseOver(tournament) ??
    refuseAt(tournament.changes, MOST_CHANGES, 'renames, reissues and changes of entry') ?? [event]
  );
}
