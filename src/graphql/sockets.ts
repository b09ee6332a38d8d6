import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Inject, Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { CloseCode, handleProtocols } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { Gate } from '../limits/gate.js';
import { PER_ADDRESS, PER_REQUEST, PER_SOCKET } from '../limits/limits.js';
import type { Visitor } from '../limits/visitor.js';
import { refuse, type Refusal } from '../rules/refusal.js';
import { formatError } from './errors.js';
import { isWelcome, ORIGINS, type Origins } from './origins.js';
import { SocketProtocol } from './socket-protocol.js';

const HEARTBEAT_MS = 15_000;
const GOODBYE_MS = 1000;
// Roughly what Node keeps beside each write that waits, which for a short message is most of it.
const WRITE_BYTES = 512;

/**
 * Serves graphql-ws at /graphql. The library's own binding to `ws`, which Nest would use, prints a stack trace
 * whenever a client breaks off or sends a bad frame, and closes the whole socket over one syntax error.
 */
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
  private readonly protocol: SocketProtocol;
  private readonly silent = new WeakSet<WebSocket>();
  private heartbeat: NodeJS.Timeout | undefined;
  private stopping = false;

  constructor(
    schemaHost: GraphQLSchemaHost,
    private readonly adapterHost: HttpAdapterHost,
    private readonly gate: Gate,
    @Inject(ORIGINS) private readonly origins: Origins,
  ) {
    this.protocol = new SocketProtocol(gate, () => schemaHost.schema);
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
    this.stopping = true;
    clearInterval(this.heartbeat);
    const closed = new Promise((resolve) => this.server.close(resolve));
    await Promise.race([this.protocol.drain(), enough]);
    for (const client of this.server.clients) client.close(1001, 'The server is stopping.');
    const impatience = setTimeout(
      () => this.server.clients.forEach((client) => client.terminate()),
      GOODBYE_MS,
    );
    await closed;
    clearTimeout(impatience);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const visitor = this.gate.visitorOf(request);
    try {
      if (!isWelcome(request, this.origins))
        throw refuse('FORBIDDEN', 'This server does not serve pages from that origin.');
      socket.once('close', visitor.hold('sockets'));
    } catch (refusal) {
      turnAway(socket, refusal as Refusal);
      return;
    }
    this.server.handleUpgrade(request, socket, head, (client) => this.serve(client, visitor));
  }

  private serve(client: WebSocket, visitor: Visitor): void {
    const write = writerTo(client, visitor);
    const closed = this.protocol.server.opened(
      {
        protocol: client.protocol,
        // Waiting until it is written is what slows a feed to its reader's pace. If it fails, `close` follows.
        send: (data) => write(data.length, (done) => client.send(data, done)),
        close: (code, reason) => client.close(code, reason?.slice(0, 40)),
        onMessage: (receive) =>
          client.on('message', (data: Buffer) => {
            // What goes unanswered, a client sends again when it has reconnected.
            if (this.stopping || client.readyState !== client.OPEN) return;
            receive(data.toString()).catch((error: unknown) => {
              Logger.error(error);
              client.close(CloseCode.InternalServerError, 'The server failed.');
            });
          }),
      },
      visitor,
    );
    client.on('close', (code, reason) => void closed(code, reason.toString()));
    client.on('ping', (data) => void write(data.length, (done) => client.pong(data, false, done)));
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

/** Gives the way to write to a client, which closes it instead once it has fallen too far behind. */
function writerTo(
  client: WebSocket,
  visitor: Visitor,
): (length: number, write: (done: () => void) => void) => Promise<void> {
  let backlog = 0;
  return async (length, write) => {
    if (client.readyState !== client.OPEN) return;
    const addressIsBehind = visitor.limited && visitor.backlogBytes > PER_ADDRESS.backlogBytes;
    if (client.bufferedAmount > 0 && (backlog > PER_SOCKET.backlogBytes || addressIsBehind)) {
      client.close(1013, 'You have fallen too far behind. Reconnect, and read faster.');
      setTimeout(() => client.terminate(), GOODBYE_MS).unref();
      return;
    }
    const bytes = length + WRITE_BYTES;
    backlog += bytes;
    visitor.backlogBytes += bytes;
    await new Promise<void>((done) => write(() => done()));
    backlog -= bytes;
    visitor.backlogBytes -= bytes;
  };
}

function turnAway(socket: Duplex, refusal: Refusal): void {
  const status = refusal.code === 'FORBIDDEN' ? 403 : 429;
  const body = JSON.stringify({ errors: [formatError({ message: refusal.message }, refusal)] });
  const headers = [
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.on('error', () => undefined);
  socket.end([`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...headers, '', body].join('\r\n'), () =>
    socket.destroy(),
  );
}
