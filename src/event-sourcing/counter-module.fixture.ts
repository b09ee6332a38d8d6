import { afterEach } from '@jest/globals';
import { Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { withDatabase } from '../../test/kit/database.js';
import { DatabaseModule } from '../database/database.module.js';
import { CommandRunner } from './command-runner.js';
import { counterDecider } from './domain/counter.fixture.js';
import { isOfType, type Stream } from './domain/stream.js';
import { EventSourcingModule } from './event-sourcing.module.js';
import { EventStore } from './event-store.js';
import { InlineProjection, type Projection } from './projection.js';

export const CREATE_TOTALS =
  'CREATE TABLE totals (game_id uuid PRIMARY KEY, total integer NOT NULL CHECK (total < 1000))';

@Entity('totals')
class TotalRow {
  @PrimaryColumn('uuid', { name: 'game_id' })
  counterId!: string;

  @Column('integer')
  total!: number;
}

@InlineProjection(TotalRow)
class TotalsProjection implements Projection<TotalRow> {
  rows(stream: Stream) {
    return isOfType(stream, counterDecider)
      ? [{ counterId: stream.streamId, total: stream.state.total }]
      : [];
  }
}

@Module({
  imports: [EventSourcingModule.forFeature({ decider: counterDecider })],
  providers: [TotalsProjection],
})
export class CounterModule {}

/** Gives each test the event-sourcing module with counters, and no other feature but these providers. */
export function withCounters(providers: Type[] = []) {
  const kit = JSON.parse('{}');
  // Registered first, so that the application closes before its database.
  afterEach(() => kit.app.close());
  withDatabase(async (database, site) => {
    await site.sql(CREATE_TOTALS);
    const imports = [
      CqrsModule.forRoot(),
      DatabaseModule.forRoot(database),
      EventSourcingModule.forRoot({ background: true }),
    ];
    const app = await NestFactory.createApplicationContext(
      { module: CounterModule, imports, providers },
      { logger: false, abortOnError: false },
    );
    Object.assign(kit, {
      app,
      store: app.get(EventStore),
      sql: async (...statements) => (await site.sql(...statements)).at(-1),
      send: (id, command) => app.get(CommandRunner).execute(counterDecider, id, command),
    });
  });
  return kit;
}
