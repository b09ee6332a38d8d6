import { Module } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { MemberRow } from '../tournaments/projections/members.projection.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { GetPlayerDataHandler } from './get-player-data.js';
import { GetSeatRowsHandler } from './get-seat-rows.js';
import { MyDataResolver } from './my-data.resolver.js';
import { PlayerExport } from './player-export.js';

/** A player's own data, and finished games for a spreadsheet. */
@Module({
  imports: [DatabaseModule.forFeature([MemberRow]), TournamentsModule],
  providers: [PlayerExport, GetPlayerDataHandler, GetSeatRowsHandler, MyDataResolver],
  exports: [PlayerExport],
})
export class ExportsModule {}
