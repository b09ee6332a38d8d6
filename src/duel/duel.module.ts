import { AnswerDuelGuessHandler } from './commands/answer-duel-guess.js';
import { CorrectDuelHintsHandler } from './commands/correct-duel-hints.js';
import { ResignDuelHandler } from './commands/resign-duel.js';
import { StartDuelHandler } from './commands/start-duel.js';
import { SubmitDuelGuessHandler } from './commands/submit-duel-guess.js';
import { duelDecider, type DuelGame } from './domain/decider.js';
import type { GameApi } from '../games/views.js';
import { DuelResolver } from './duel.resolver.js';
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
