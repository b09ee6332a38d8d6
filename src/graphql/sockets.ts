import type { Server } from 'node:http';
import { Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type ExecutionArgs,
  type GraphQLFormattedError,
} from 'graphql';
import { CloseCode, handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { messageOf } from '../store/errors.js';
import { formatError } from './errors.js';
import { VALIDATION_RULES } from './validation.js';

export const LARGEST_REQUEST_BYTES = 1024 * 1024;
const HEARTBEAT_MS = 15_000;
const GOODBYE_MS = 1000;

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
    maxPayload: LARGEST_REQUEST_BYTES,
  });
  private readonly protocol = makeServer({
    // Nest tells a live subscription by its context, so each operation needs one of its own.
    context: () => ({}),
    onSubscribe: (_context, _id, payload) => this.prepare(payload),
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors && formatAll(errors),
    }),
    onError: (_context, _id, _payload, errors) => formatAll(errors),
  });
  private readonly silent = new WeakSet<WebSocket>();
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly adapterHost: HttpAdapterHost,
  ) {}

  onApplicationBootstrap(): void {
    const http = this.adapterHost.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, socket, head) => {
      this.server.handleUpgrade(request, socket, head, (client) => this.serve(client));
    });
    this.heartbeat = setInterval(() => this.dropSilentClients(), HEARTBEAT_MS);
  }

  /** Closes every socket with a code that tells its client to reconnect. */
  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    for (const client of this.server.clients) client.close(1001, 'The server is stopping.');
    const impatience = setTimeout(
      () => this.server.clients.forEach((client) => client.terminate()),
      GOODBYE_MS,
    );
    await new Promise((resolve) => this.server.close(resolve));
    clearTimeout(impatience);
  }

  private serve(client: WebSocket): void {
    const closed = this.protocol.opened(
      {
        protocol: client.protocol,
        // Waiting until it is written is what slows a feed to its reader's pace. If it fails, `close` follows.
        send: (data) => new Promise((resolve) => client.send(data, () => resolve())),
        close: (code, reason) => client.close(code, reason?.slice(0, 40)),
        onMessage: (receive) =>
          client.on('message', (data: Buffer) => {
            receive(data.toString()).catch((error: unknown) => {
              Logger.error(error);
              client.close(CloseCode.InternalServerError, 'The server failed.');
            });
          }),
      },
      undefined,
    );
    client.on('close', (code, reason) => void closed(code, reason.toString()));
    client.on('pong', () => this.silent.delete(client));
    // `ws` has already closed the socket, with a code that says what the client did wrong.
    client.on('error', () => undefined);
  }

  private prepare({ query, variables, operationName }: SubscribePayload): ExecutionArgs | GraphQLError[] {
    const { schema } = this.schemaHost;
    try {
      const document = parse(query);
      const errors = validate(schema, document, [...specifiedRules, ...VALIDATION_RULES]).map((error) =>
        coded(error, 'GRAPHQL_VALIDATION_FAILED'),
      );
      return errors.length > 0 ? errors : { schema, document, operationName, variableValues: variables };
    } catch (error) {
      return [
        coded(
          error instanceof GraphQLError ? error : new GraphQLError(messageOf(error)),
          'GRAPHQL_PARSE_FAILED',
        ),
      ];
    }
  }

  private dropSilentClients(): void {
    for (const client of this.server.clients) {
      if (this.silent.has(client)) client.terminate();
      else client.ping();
      this.silent.add(client);
    }
  }
}

function coded(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code = code;
  return error;
}

function formatAll(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
  return errors.map((error) => formatError(error.toJSON(), error));
}
