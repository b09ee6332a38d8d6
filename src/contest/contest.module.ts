import { ForfeitTurnHandler } from '../../commands/contest/forfeit-turn.js';
import { JoinContestHandler } from '../../commands/contest/join-contest.js';
import { RegisterPlayersHandler } from '../../commands/contest/register-players.js';
import { StartTurnHandler } from '../../commands/contest/start-turn.js';
import { SubmitGuessHandler } from '../../commands/contest/submit-guess.js';
import { contestDecider, type ContestGame } from '../../rules/contest/decider.js';
import type { GameApi } from '../views.js';
import { ContestResolver } from './resolver.js';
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
