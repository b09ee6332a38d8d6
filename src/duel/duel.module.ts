import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { AnswerDuelGuessHandler } from './commands/answer-duel-guess.js';
import { CorrectDuelHintsHandler } from './commands/correct-duel-hints.js';
import { ResignDuelHandler } from './commands/resign-duel.js';
import { StartDuelHandler } from './commands/start-duel.js';
import { SubmitDuelGuessHandler } from './commands/submit-duel-guess.js';
import { duelDecider } from './domain/decider.js';
import { DuelResolver } from './duel.resolver.js';
import { DuelStatisticsResolver } from './statistics.resolver.js';
import { duelView, eventField } from './views.js';

/** A person and the computer, each guessing the other's number. */
@Module({
  imports: [
    GamesModule.forFeature({ decider: duelDecider, view: duelView, eventField, lobbyEvents: ['DuelEnded'] }),
  ],
  providers: [
    StartDuelHandler,
    AnswerDuelGuessHandler,
    SubmitDuelGuessHandler,
    CorrectDuelHintsHandler,
    ResignDuelHandler,
    DuelResolver,
    DuelStatisticsResolver,
  ],
})
export class DuelModule {}
