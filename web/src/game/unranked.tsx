import type { ReactElement } from 'react';
import { isPractice } from '../../../src/contest/domain/seating.js';
import { isUsual } from '../../../src/pairs/domain/start.js';
import type { GameFragment } from '../api/operations.generated.js';
import { credentialsOf } from '../device/credentials.js';

/** Such a game is unranked on the site, and counts for its tournament. */
export function isInTournament(game: GameFragment): boolean {
  return 'tournamentId' in game && game.tournamentId !== null;
}

/** Says that a game does not count, and why, until each of this device's players has guessed. */
export function UnrankedNotice({
  game,
  seats,
}: {
  readonly game: GameFragment;
  readonly seats: readonly number[];
}): ReactElement | null {
  if (game.ranked || isInTournament(game) || game.status === 'FINISHED' || hasPlayed(game, seats))
    return null;
  const inLeague = game.__typename === 'Contest' && game.league !== null;
  return (
    <p className="caveat">
      This game does not count{inLeague && ' for its league'}:{' '}
      {whyUnranked(game) ?? 'it was set up for practice'}.
    </p>
  );
}

/** What playing again from this device would not count for; null if it counts as this game did. */
export function caveatOnPlayingAgain(game: GameFragment): string | null {
  const why = whyUnranked(game);
  if (why) return `If you play again, that game will not count: ${why}.`;
  return game.__typename === 'Contest' && game.league !== null && !credentialsOf(game.gameId).read().leagueKey
    ? "If you play again, that game will not count for the league. Wait for the host's rematch."
    : null;
}

/** What, of the settings that playing again keeps, makes a game unranked; null if nothing does. */
function whyUnranked(game: GameFragment): string | null {
  if (!game.listed) return 'it is unlisted';
  const unusual = 'its rules are not the usual ones';
  switch (game.__typename) {
    case 'Contest':
      return isPractice({ ...game.rules, checkMode: false }) ? unusual : null;
    case 'Duel':
      if (game.rules.level === 'CASUAL') return 'the computer is casual';
      if (game.rules.firstToGuess === 'PLAYER') return 'the computer does not move first';
      return game.rules.allowLeadingZero ? unusual : null;
    case 'Pairs':
      return isUsual(game.rules) ? null : unusual;
    case 'Match':
      return null;
  }
}

function hasPlayed(game: GameFragment, seats: readonly number[]): boolean {
  switch (game.__typename) {
    case 'Contest':
      return (
        seats.length > 0 &&
        game.turns.every(({ seat, attempts }) => !seats.includes(seat) || attempts.length > 0)
      );
    case 'Duel':
      return game.playerGuesses.length > 0;
    case 'Pairs':
      // To take the notice away would move the cards under the player's finger.
      return false;
    case 'Match':
      return true;
  }
}
