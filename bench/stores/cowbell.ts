import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { JsonLogger } from '../../src/api/monitoring/logger.js';
import { AppModule } from '../../src/app.module.js';
import { IDLE_SECONDS } from '../../src/cli/options.js';
import { RegisterPlayers } from '../../src/contest/commands/register-players.js';
import { StartTurn } from '../../src/contest/commands/start-turn.js';
import { SubmitGuess } from '../../src/contest/commands/submit-guess.js';
import { StreaksProjection } from '../../src/daily/projections/streaks.projection.js';
import { openDatabase } from '../../src/database/open-database.js';
import { Subscribers } from '../../src/event-sourcing/subscribers/subscribers.js';
import { createApp } from '../../src/main.js';
import type { Store } from './store.js';

const GUEST = { playerId: null, correlation: { correlationId: '0123456789abcdef' } };

const SETTINGS = { dataDir: '', idleSeconds: IDLE_SECONDS, logLevel: 'warn' } as const;
const API = { port: 0, host: '', corsOrigins: '*', rateLimit: 0, trustProxy: 0 } as const;

/** The whole application, with its projections, sequencer and subscribers. It only does not listen. */
export const players: Store['players'] = async (databaseUrl) => {
  const { database } = await openDatabase({ ...SETTINGS, databaseUrl });
  const app = await createApp(database, { ...SETTINGS, ...API }, new JsonLogger(SETTINGS.logLevel));
  const commands = (await app.init()).get(CommandBus);
  return () => ({
    async begin() {
      const { game, hostToken } = await commands.execute(
        new RegisterPlayers({ names: ['Ada'], listed: true }, GUEST),
      );
      const [gameId, token] = [game.streamId, hostToken];
      await commands.execute(new StartTurn({ gameId, token, commandId: randomUUID() }, GUEST));
      return async (guess) => {
        const input = { gameId, token, guess, commandId: randomUUID() };
        return (await commands.execute(new SubmitGuess(input, GUEST))).game.state.turns[0]?.status ?? '';
      };
    },
    close: () => undefined,
  });
};

export const projection: Store['projection'] = async (databaseUrl) => {
  const opened = await openDatabase({ ...SETTINGS, databaseUrl });
  const root = AppModule.forRoot(opened.database, SETTINGS);
  const app = await NestFactory.createApplicationContext(root, { logger: false });
  return {
    catchUp: () => app.get(Subscribers).runnerOf(StreaksProjection).catchUp(),
    close: () => app.close().then(() => opened.close()),
  };
};
