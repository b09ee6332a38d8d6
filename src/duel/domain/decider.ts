import type { HintCorrectionInput } from '../../schema.generated.js';
import type { Decider, Decision, Lapse } from '../../games/domain/game-decider.js';
import type { Game } from '../../event-sourcing/domain/stream.js';
import { SOLO, SOLO_SEAT } from '../../games/domain/solo.js';
import { correctHints } from './corrections.js';
import { duelDealer, type DuelDealer } from './dealer.js';
import type { DuelEvent } from './events.js';
import { duelEvidence } from './evidence.js';
import { answerGuess, end, submitGuess } from './rounds.js';
import { evolve, searchOf, type Duel } from './state.js';
import { tell } from './story.js';

export type DuelCommand =
  | { readonly type: 'AnswerDuelGuess'; readonly hint: string }
  | { readonly type: 'SubmitDuelGuess'; readonly guess: string }
  | { readonly type: 'CorrectDuelHints'; readonly corrections: readonly HintCorrectionInput[] }
  | { readonly type: 'ResignDuel' };

export type DuelGame = Game<Duel, DuelEvent>;

export const duelDecider: Decider<Duel, DuelEvent, DuelCommand, DuelDealer> = {
  ...SOLO,
  kind: 'DUEL',
  opensWith: 'DuelStarted',
  evolve,
  decide,
  dealer: duelDealer,
  results: ({ over, winner, playerName, playerGuesses }) =>
    over ? [{ seat: SOLO_SEAT, playerName, won: winner === 'PLAYER', guesses: playerGuesses.length }] : [],
  evidence: duelEvidence,
  tell,
  searchOf,
};

function decide(duel: Duel, command: DuelCommand | Lapse, dealer: DuelDealer): Decision<DuelEvent> {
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
