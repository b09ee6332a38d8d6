import { Module } from '@nestjs/common';
import { ExportsModule } from '../exports/exports.module.js';
import { AdminController } from './admin.controller.js';
import { AdminService } from './admin.service.js';
import { AuditGameHandler } from './audit-game.js';
import { AuditResolver } from './audit.resolver.js';
import { Auditor } from './auditor.js';
import { ProjectionReplayer } from './projection-replayer.js';
import { Rebuilder } from './rebuilder.js';
import { Restorer } from './restorer.js';

/** The steps of the operator's commands, for every type of stream and every read model. */
@Module({
  imports: [ExportsModule],
  controllers: [AdminController],
  providers: [
    AdminService,
    Auditor,
    Rebuilder,
    Restorer,
    ProjectionReplayer,
    AuditGameHandler,
    AuditResolver,
  ],
})
export class AdminModule {}
