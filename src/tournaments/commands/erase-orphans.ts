import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { isErased } from '../../event-sourcing/feed/erasures.js';
import { ORGANISER } from '../projections/members.projection.js';

const ORPHANS = `
  SELECT game_id AS id FROM tournament_members WHERE game_id = ANY ($1::uuid[]) AND entrant = ${ORGANISER} AND ${isErased('player_id')}
  UNION ALL
  SELECT game_id FROM tournament_games WHERE game_id = ANY ($1::uuid[]) AND ${isErased('tournament_id')}`;

/** Erases tournaments whose organiser is erased, and games whose tournament is. A restore may have brought that back. */
export class EraseOrphans extends Command<boolean> {
  constructor(readonly streamIds: readonly string[]) {
    super();
  }
}

@CommandHandler(EraseOrphans)
export class EraseOrphansHandler implements ICommandHandler<EraseOrphans> {
  constructor(private readonly eraser: Eraser) {}

  execute({ streamIds }: EraseOrphans): Promise<boolean> {
    return this.eraser.erase(streamIds, ORPHANS);
  }
}
