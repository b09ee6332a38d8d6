import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Metrics } from './metrics.js';
import { Readiness } from './readiness.js';

/** The routes for operators. */
@Controller()
export class MonitoringController {
  constructor(
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  /** The process is up. */
  @Get('healthz')
  health(): { status: string } {
    return { status: 'ok' };
  }

  /** The database takes writes. */
  @Get('readyz')
  async ready(@Res({ passthrough: true }) reply: FastifyReply): Promise<{ status: string }> {
    const obstacle = await this.readiness.obstacle();
    if (obstacle) void reply.status(503);
    return { status: obstacle ?? 'ok' };
  }

  @Get('metrics')
  measurements(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    void reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
