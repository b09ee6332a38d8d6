import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Database } from '../store/database.js';
import { Metrics } from './metrics.js';

/** The routes for operators. */
@Controller()
export class Routes {
  /** However many ask, they take one connection between them. */
  private probe: Promise<unknown> | undefined;

  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  /** The process is up. */
  @Get('healthz')
  health(): { status: string } {
    return { status: 'ok' };
  }

  /** The database answers too. */
  @Get('readyz')
  async readiness(@Res({ passthrough: true }) reply: FastifyReply): Promise<{ status: string }> {
    try {
      await (this.probe ??= this.database.query('SELECT 1').finally(() => (this.probe = undefined)));
      return { status: 'ok' };
    } catch {
      void reply.status(503);
      return { status: 'the database is not answering' };
    }
  }

  @Get('metrics')
  measurements(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    void reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
