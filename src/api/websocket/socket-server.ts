import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Inject, Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { Gate } from '../limits/admission-control.js';
import { PER_REQUEST } from '../limits/limits.js';
import type { Visitor } from '../limits/client-quota.js';
import { refuse, type Refusal } from '../../refusal.js';
import { httpRefusal } from '../errors.js';
import { isWelcome, ORIGINS, type Origins } from '../http/origins.js';
import { SocketOperations } from './socket-operations.js';
import { SocketSession } from './socket-session.js';
import { GOODBYE_MS } from './socket-writer.js';

const HEARTBEAT_MS = 15_000;

/** Accepts WebSockets at /graphql, drops those that have gone silent, and closes all when the server stops. */
@Injectable()
export class Sockets implements OnApplicationBootstrap {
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
  private hasRefusedOrigin = false;

  constructor(
    schemaHost: GraphQLSchemaHost,
    private readonly adapterHost: HttpAdapterHost,
    private readonly gate: Gate,
    @Inject(ORIGINS) private readonly origins: Origins,
  ) {
    this.operations = new SocketOperations(gate, () => schemaHost.schema);
  }

  onApplicationBootstrap(): void {
    const http = this.adapterHost.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
    this.heartbeat = setInterval(() => this.dropSilentClients(), HEARTBEAT_MS);
  }

  /**
   * Answers what has been received, until `enough`, then closes every socket with a code that tells its client to
   * reconnect.
   */
  async close(enough: Promise<void>): Promise<void> {
    clearInterval(this.heartbeat);
    const closed = new Promise((resolve) => this.server.close(resolve));
    await Promise.race([this.operations.close(), enough]);
    for (const client of this.server.clients) client.close(1001, 'The server is stopping.');
    const impatience = setTimeout(
      () => this.server.clients.forEach((client) => client.terminate()),
      GOODBYE_MS,
    );
    await closed;
    clearTimeout(impatience);
  }

  // Behind a proxy that changes Host, the server's own pages are refused, and nothing else would say why.
  private unwelcome({ headers: { origin, host } }: IncomingMessage): Refusal {
    if (!this.hasRefusedOrigin) {
      const msg =
        'A socket was refused for its origin; later ones are not logged. If the page is yours, have the proxy pass Host on, or add it to COWBELL_CORS_ORIGINS.';
      Logger.warn({ msg, origin, host });
    }
    this.hasRefusedOrigin = true;
    return refuse('FORBIDDEN', 'This server does not serve pages from that origin.');
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const visitor = this.gate.visitorOf(request);
    try {
      if (!isWelcome(request, this.origins)) throw this.unwelcome(request);
      socket.once('close', visitor.hold('sockets'));
    } catch (refusal) {
      turnAway(socket, refusal as Refusal);
      return;
    }
    this.server.handleUpgrade(request, socket, head, (client) => this.serve(client, socket, visitor));
  }

  private serve(client: WebSocket, stream: Duplex, visitor: Visitor): void {
    new SocketSession(client, stream, visitor, this.operations).listen();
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

function turnAway(socket: Duplex, refusal: Refusal): void {
  const { status, headers, body } = httpRefusal(refusal);
  const lines = Object.entries({
    ...headers,
    connection: 'close',
    'content-length': Buffer.byteLength(body),
  }).map(([name, value]) => `${name}: ${value}`);
  socket.on('error', () => undefined);
  socket.end([`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...lines, '', body].join('\r\n'), () =>
    socket.destroy(),
  );
}
