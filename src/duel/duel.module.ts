import { AnswerDuelGuessHandler } from '../../commands/duel/answer-duel-guess.js';
import { CorrectDuelHintsHandler } from '../../commands/duel/correct-duel-hints.js';
import { ResignDuelHandler } from '../../commands/duel/resign-duel.js';
import { StartDuelHandler } from '../../commands/duel/start-duel.js';
import { SubmitDuelGuessHandler } from '../../commands/duel/submit-duel-guess.js';
import { duelDecider, type DuelGame } from '../../rules/duel/decider.js';
import type { GameApi } from '../views.js';
import { DuelResolver } from './resolver.js';
import { duelView, eventField } from './views.js';

export const duelApi: GameApi<DuelGame> = {
  decider: duelDecider,
  providers: [
    DuelResolver,
    StartDuelHandler,
    AnswerDuelGuessHandler,
    SubmitDuelGuessHandler,
    CorrectDuelHintsHandler,
    ResignDuelHandler,
  ],
  game: duelView,
  eventField,
};
