import { asCwp } from '../../games/domain/hint.js';
import { counted, duration, listInWords } from '../../games/domain/words.js';
import type { ContestEvent, TurnResult } from './events.js';
import { rankingOf } from './ranking.js';
import { turnAt, type Contest } from './state.js';

/** An event as a spectator is told it. `contest` is as the event left it. */
export function tell(contest: Contest, { type, data }: ContestEvent): string[] {
  switch (type) {
    case 'PlayersRegistered': {
      const attempts = counted(data.rules.maxAttempts, 'attempt');
      return [`A contest opens for ${listInWords(contest.playerNames)}, with ${attempts} a turn.`];
    }
    case 'PlayerJoined':
      return [`${data.name} joins, in seat ${data.seat}.`];
    case 'TurnStarted':
      return [`${turnAt(contest, data.seat).playerName} starts.`];
    case 'GuessSubmitted': {
      const hint = data.hint ? asCwp(data.hint) : 'a miss, and the last attempt';
      return [`${turnAt(contest, data.seat).playerName} guesses ${data.guess}: ${hint}.`];
    }
    case 'TurnEnded':
      return [`${ending(contest, data)}. The secret was ${data.secret}.`];
    case 'ContestEnded':
      return [
        'The contest is over.',
        ...rankingOf(contest).map(
          ({ rank, playerName, status }) =>
            `${rank ?? '-'}. ${playerName}, ${status.toLowerCase().replace('_', ' ')}`,
        ),
      ];
  }
}

function ending(contest: Contest, { seat, status, elapsedMs, byHost }: TurnResult): string {
  const { playerName, attempts } = turnAt(contest, seat);
  const effort = `${counted(attempts.length, 'attempt')} and ${duration(elapsedMs ?? 0)}`;
  switch (status) {
    case 'SOLVED':
      return `${playerName} solves it in ${effort}`;
    case 'FAILED':
      return `${playerName} fails after ${effort}`;
    case 'FORFEITED':
      return byHost ? `The host forfeits the turn of ${playerName}` : `${playerName} forfeits`;
    case 'TIMED_OUT':
      return `${playerName} runs out of time`;
    case 'ABANDONED':
      return `The turn of ${playerName} is abandoned`;
  }
}
