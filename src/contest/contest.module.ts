import { ForfeitTurnHandler } from './commands/forfeit-turn.js';
import { JoinContestHandler } from './commands/join-contest.js';
import { RegisterPlayersHandler } from './commands/register-players.js';
import { StartTurnHandler } from './commands/start-turn.js';
import { SubmitGuessHandler } from './commands/submit-guess.js';
import { contestDecider, type ContestGame } from './domain/decider.js';
import type { GameApi } from '../games/views.js';
import { ContestResolver } from './contest.resolver.js';
import { contestView, eventField } from './views.js';

export const contestApi: GameApi<ContestGame> = {
  decider: contestDecider,
  providers: [
    ContestResolver,
    RegisterPlayersHandler,
    JoinContestHandler,
    StartTurnHandler,
    SubmitGuessHandler,
    ForfeitTurnHandler,
  ],
  game: contestView,
  eventField,
};
