import { asCwp } from '../../../src/games/domain/hint.js';
import type { GameFragment } from '../api/operations.generated.js';
import { dailyDateOf } from '../daily/dates.js';
import { evidenceOf, keepSignedReceipt } from './evidence.js';
import { credentialsOf, scratchPads } from './credentials.js';
import { device, type Stored } from './storage.js';

// A browser gives a site about 5 MB, and a long contest takes about 10 KB.
const MOST_GAMES = 300;
// Evidence takes about 700 characters an event, so only the latest games keep theirs.
const MOST_EVIDENCE_CHARACTERS = 1_500_000;

/** What the server told this device about a game in play, each with the version at which it first did. */
export interface Receipts {
  /** Every one, and not just the last: a log that was rewritten midway would pass through the later ones. */
  readonly hashes: Readonly<Record<string, number>>;
  /** A hash vouches for the log, not for what a reply said beside it. So that is kept too. */
  readonly told: Readonly<Record<string, number>>;
}

export interface Visit {
  readonly gameId: string;
  readonly type: GameFragment['__typename'];
  readonly playerNames: readonly string[];
  readonly over: boolean;
  readonly dailyDate?: string | undefined;
  readonly tournamentId?: string | undefined;
}

/** The games that this device has receipts for, the latest first. */
export const visits: Stored<readonly Visit[]> = device.item<readonly Visit[]>('games', []);

export function receiptsOf(gameId: string): Stored<Receipts> {
  return device.item<Receipts>(`receipts:${gameId}`, { hashes: {}, told: {} });
}

export function keepReceipt(game: GameFragment): void {
  const { gameId, version, headHash, playerNames, status, __typename: type } = game;
  const { hashes, told } = receiptsOf(gameId).read();
  receiptsOf(gameId).write({
    hashes: { ...hashes, [headHash]: version },
    told: { ...Object.fromEntries(toldIn(game).map((fact) => [fact, version])), ...told },
  });
  keepSignedReceipt(gameId, game.receipt);
  const tournamentId = ('tournamentId' in game && game.tournamentId) || undefined;
  if (version > Math.max(0, ...Object.values(hashes)))
    noteVisit({
      gameId,
      type,
      playerNames,
      over: status === 'FINISHED',
      dailyDate: dailyDateOf(game),
      tournamentId,
    });
}

/** For a game that ended while this device was away. A hash that first comes after the end proves nothing. */
export function noteOver(gameId: string): void {
  visits.update((all) => all.map((visit) => (visit.gameId === gameId ? { ...visit, over: true } : visit)));
}

/** Each hint or number that the server has given in a game, as a short sentence. */
export function toldIn(game: GameFragment): string[] {
  if (game.__typename === 'Match') return [];
  if (game.__typename === 'Pairs') {
    return game.revealed.map(({ row, column, value }) => `row ${row}, column ${column} holds ${value}`);
  }
  const bySeat =
    game.__typename === 'Duel' ? [game.playerGuesses] : game.turns.map(({ attempts }) => attempts);
  return bySeat.flatMap((guesses, index) =>
    guesses.map(({ guess, hint }) => `${guess} from seat ${index + 1} got ${hint ? asCwp(hint) : 'no hint'}`),
  );
}

function noteVisit(visit: Visit): void {
  const all = [visit, ...visits.read().filter(({ gameId }) => gameId !== visit.gameId)];
  for (const { gameId } of all.splice(MOST_GAMES)) {
    for (const kept of [receiptsOf, evidenceOf, credentialsOf, scratchPads]) kept(gameId).forget();
  }
  if (visits.read()[0]?.gameId !== visit.gameId) trimEvidence(all);
  visits.write(all);
}

function trimEvidence(latestFirst: readonly Visit[]): void {
  let characters = 0;
  for (const { gameId } of latestFirst) {
    const evidence = evidenceOf(gameId);
    characters += JSON.stringify(evidence.read()).length;
    if (characters > MOST_EVIDENCE_CHARACTERS && evidence.read().receipts.length > 0) evidence.forget();
  }
}
