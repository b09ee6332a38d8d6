import { Module } from '@nestjs/common';
import { EventSourcingModule } from '../event-sourcing/event-sourcing.module.js';
import { hidingDecider } from './domain/decider.js';
import { HidingResolver } from './hiding.resolver.js';
import { HidingsProjection } from './hidings.projection.js';
import { SetHiddenHandler } from './set-hidden.js';

/** The operator takes a game or a player out of everything public, and erases nothing. */
@Module({
  imports: [EventSourcingModule.forFeature({ decider: hidingDecider })],
  providers: [SetHiddenHandler, HidingsProjection, HidingResolver],
})
export class HidingModule {}
