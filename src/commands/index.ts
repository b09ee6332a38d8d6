import type { Type } from '@nestjs/common';
import { ApplyDeadlinesHandler } from './apply-deadlines.js';
import { ForfeitTurnHandler } from './contest/forfeit-turn.js';
import { JoinContestHandler } from './contest/join-contest.js';
import { RegisterPlayersHandler } from './contest/register-players.js';
import { StartTurnHandler } from './contest/start-turn.js';
import { SubmitGuessHandler } from './contest/submit-guess.js';

export const COMMAND_HANDLERS: readonly Type[] = [
  ApplyDeadlinesHandler,
  RegisterPlayersHandler,
  JoinContestHandler,
  StartTurnHandler,
  SubmitGuessHandler,
  ForfeitTurnHandler,
];
