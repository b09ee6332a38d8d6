import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { DeadlineCommand, GameDecider } from '../../games/domain/game-decider.js';
import { noSuchGame, type Game } from '../../games/domain/game.js';
import { SOLO, SOLO_SEAT } from '../../games/domain/solo.js';
import { correctHints, type TypedCorrection } from './corrections.js';
import { duelDealer, type DuelDealer } from './dealer.js';
import type { DuelEvent } from './events.js';
import { duelEvidence } from './evidence.js';
import { answerGuess, end, submitGuess } from './rounds.js';
import { startDuel, type StartCommand } from './start.js';
import { evolve, searchOf, type Duel } from './state.js';
import { tell } from './story.js';

export type DuelCommand =
  | StartCommand
  | { readonly type: 'AnswerDuelGuess'; readonly hint: string }
  | { readonly type: 'SubmitDuelGuess'; readonly guess: string }
  | { readonly type: 'CorrectDuelHints'; readonly corrections: readonly TypedCorrection[] }
  | { readonly type: 'ResignDuel' };

export type DuelGame = Game<Duel, DuelEvent>;

export const duelDecider: GameDecider<Duel, DuelEvent, DuelCommand, DuelDealer> = {
  ...SOLO,
  kind: 'DUEL',
  opensWith: 'DuelStarted',
  decide,
  evolve,
  dealer: duelDealer,
  results: ({ over, winner, playerName, playerGuesses }) =>
    over ? [{ seat: SOLO_SEAT, playerName, won: winner === 'PLAYER', guesses: playerGuesses.length }] : [],
  evidence: duelEvidence,
  tell,
  searchOf,
};

function decide(
  duel: Duel | undefined,
  command: DuelCommand | DeadlineCommand,
  _now: number,
  dealer: DuelDealer,
): Decision<DuelEvent> {
  if (command.type === 'StartDuel') return startDuel(command, dealer);
  if (!duel) return noSuchGame('DUEL');
  switch (command.type) {
    case 'AnswerDuelGuess':
      return answerGuess(duel, command.hint, dealer);
    case 'SubmitDuelGuess':
      return submitGuess(duel, command.guess, dealer);
    case 'CorrectDuelHints':
      return correctHints(duel, command.corrections, dealer);
    case 'ResignDuel':
      return [end('COMPUTER', 'RESIGNED', dealer)];
    case 'TimeOut':
    case 'Abandon':
      return [end('COMPUTER', 'ABANDONED', dealer)];
  }
}
