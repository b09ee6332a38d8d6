import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../refusal.js';
import { isLoopback } from '../http/addresses.js';
import { isLoopbackOrigin } from '../http/origins.js';
import { Operator } from '../operator.js';
import { Metrics } from './metrics.js';
import { Readiness } from './readiness.js';

/** The routes for operators. */
@Controller()
export class MonitoringController {
  constructor(
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
    private readonly operator: Operator,
  ) {}

  /** The process is up. */
  @Get('healthz')
  health(): { status: string } {
    return { status: 'ok' };
  }

  /** The database takes writes, and the node can sign. */
  @Get('readyz')
  async ready(@Res({ passthrough: true }) reply: FastifyReply): Promise<{ status: string }> {
    const obstacle = await this.readiness.obstacle();
    if (obstacle) void reply.status(503);
    return { status: obstacle ?? 'ok' };
  }

  @Get('metrics')
  measurements(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    if (!isFromThisMachine(request) && !this.operator.isProvenBy(request.headers.authorization ?? null))
      throw refuse(
        'FORBIDDEN',
        'From another machine, metrics need COWBELL_ADMIN_TOKEN, as Authorization: Bearer <token>.',
      );
    void reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}

/** A proxy on this machine connects from it too, but says whom for, or passes on another Host. */
function isFromThisMachine({ socket, headers }: FastifyRequest): boolean {
  const isForwarded = Object.keys(headers).some((name) =>
    /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name),
  );
  return (
    isLoopback(socket.remoteAddress ?? '') && !isForwarded && isLoopbackOrigin(`http://${headers.host ?? ''}`)
  );
}
