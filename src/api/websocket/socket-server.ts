import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { loggedFor } from '../../event-sourcing/log-scope.js';
import { accepted, type Refusal } from '../../refusal.js';
import { httpRefusal } from '../http/http-errors.js';
import { OriginPolicy } from '../http/origins.js';
import { AdmissionControl } from '../limits/admission-control.js';
import type { ClientQuota } from '../limits/client-quota.js';
import { PER_REQUEST } from '../limits/limits.js';
import { carrierIn, REQUEST_ID_HEADER, requestIdIn } from '../monitoring/request-id.js';
import { readAuthorization } from '../request-context.js';
import { SocketOperations } from './socket-operations.js';
import { SocketSession } from './socket-session.js';
import { CLOSE_TIMEOUT_MS } from './socket-writer.js';

const HEARTBEAT_MS = 15_000;

/** Accepts WebSockets at /graphql, drops those that have gone silent, and closes all when the server stops. */
@Injectable()
export class SocketServer implements OnApplicationBootstrap {
  private readonly server = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    handleProtocols,
    maxPayload: PER_REQUEST.bytes,
    // Pongs count towards a backlog like any other message.
    autoPong: false,
  });
  private readonly operations: SocketOperations;
  private readonly silent = new WeakSet<WebSocket>();
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    schemaHost: GraphQLSchemaHost,
    private readonly adapterHost: HttpAdapterHost,
    private readonly admission: AdmissionControl,
    private readonly origins: OriginPolicy,
  ) {
    this.operations = new SocketOperations(admission, () => schemaHost.schema);
  }

  onApplicationBootstrap(): void {
    const http = this.adapterHost.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
    this.heartbeat = setInterval(() => this.dropSilentClients(), HEARTBEAT_MS);
  }

  /**
   * Answers what has been received, until `deadline`, then closes every socket with a code that tells its client to
   * reconnect.
   */
  async close(deadline: Promise<void>): Promise<void> {
    clearInterval(this.heartbeat);
    const closed = new Promise((resolve) => this.server.close(resolve));
    await Promise.race([this.operations.close(), deadline]);
    for (const client of this.server.clients) client.close(1001, 'The server is stopping.');
    const timeout = setTimeout(
      () => this.server.clients.forEach((client) => client.terminate()),
      CLOSE_TIMEOUT_MS,
    );
    await closed;
    clearTimeout(timeout);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const [quota, requestId] = [this.admission.quotaOf(request), requestIdIn(request.headers)];
    try {
      accepted(loggedFor(requestId, () => this.origins.refusalOf(request)));
      socket.once('close', quota.hold('sockets'));
    } catch (refusal) {
      refuseUpgrade(socket, refusal as Refusal, requestId);
      return;
    }
    this.server.handleUpgrade(request, socket, head, (client) => this.serve(client, socket, quota, request));
  }

  private serve(client: WebSocket, stream: Duplex, quota: ClientQuota, { headers }: IncomingMessage): void {
    new SocketSession(
      client,
      stream,
      quota,
      this.operations,
      readAuthorization(headers.authorization),
      carrierIn(headers),
    ).listen();
    client.on('pong', () => this.silent.delete(client));
    // `ws` has already closed the socket, with a code that says what the client did wrong.
    client.on('error', () => undefined);
  }

  private dropSilentClients(): void {
    for (const client of this.server.clients) {
      if (this.silent.has(client)) client.terminate();
      else client.ping();
      this.silent.add(client);
    }
  }
}

function refuseUpgrade(socket: Duplex, refusal: Refusal, requestId: string): void {
  const { status, headers, body } = httpRefusal(refusal, requestId);
  const lines = Object.entries({
    ...headers,
    [REQUEST_ID_HEADER]: requestId,
    connection: 'close',
    'content-length': Buffer.byteLength(body),
  }).map(([name, value]) => `${name}: ${value}`);
  socket.on('error', () => undefined);
  socket.end([`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...lines, '', body].join('\r\n'), () =>
    socket.destroy(),
  );
}
