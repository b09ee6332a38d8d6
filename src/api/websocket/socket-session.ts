import type { Duplex } from 'node:stream';
import { Logger } from '@nestjs/common';
import {
  CloseCode,
  GRAPHQL_TRANSPORT_WS_PROTOCOL,
  MessageType,
  parseMessage,
  type Message,
  type SubscribeMessage,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { ClientQuota } from '../limits/client-quota.js';
import { carrierIn, requestIdIn, type Carrier } from '../monitoring/request-id.js';
import { authorizationIn } from '../request-context.js';
import { SocketInbox } from './socket-inbox.js';
import type { OperationSink, SocketOperations } from './socket-operations.js';
import { SocketWriter } from './socket-writer.js';

const INIT_TIMEOUT_MS = 3000;

/**
 * One client's side of the graphql-ws protocol. The library's own server mixes up two operations that have the same
 * id in turn, which leaks one or drops the other, and keeps whatever else a client puts in its messages.
 */
export class SocketSession {
  private readonly open = new Map<string, OperationSink>();
  private readonly writer: SocketWriter;
  private readonly inbox: SocketInbox;
  private initialised = false;
  private closed = false;

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    private readonly quota: ClientQuota,
    private readonly operations: SocketOperations,
    /** The upgrade request's, unless `connection_init` has one. */
    private authorization: string | null,
    /** The upgrade request's, unless an operation's `extensions` have others. */
    private readonly carrier: Carrier,
  ) {
    this.inbox = new SocketInbox(socket, quota);
    this.writer = new SocketWriter(socket, stream, quota);
  }

  listen(): void {
    const { socket, inbox } = this;
    const timeout = setTimeout(() => {
      // Its connection_init may still be in the queue.
      inbox.add(0, () => {
        if (!this.initialised) this.close(CloseCode.ConnectionInitialisationTimeout, 'Send connection_init.');
      });
    }, INIT_TIMEOUT_MS);
    socket.on('message', (data: Buffer) => inbox.add(data.length, () => this.receive(data)));
    socket.on('ping', (data) => inbox.add(data.length, () => void this.writer.pong(data)));
    // A pong needs no answer, but is throttled like any other message.
    socket.on('pong', () => inbox.add(0, () => undefined));
    socket.on('close', () => {
      clearTimeout(timeout);
      for (const id of this.open.keys()) this.end(id);
    });
    if (socket.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL)
      this.close(CloseCode.SubprotocolNotAcceptable, `Use ${GRAPHQL_TRANSPORT_WS_PROTOCOL}.`);
  }

  private receive(data: Buffer): void {
    // What goes unanswered when the server stops, a client sends again when it has reconnected.
    if (this.closed || this.operations.closed) return;
    const text = data.toString();
    try {
      this.handle(parseMessage(text), text);
    } catch {
      this.close(CloseCode.BadRequest, 'That is not a graphql-ws message.');
    }
  }

  private handle(message: Message, text: string): void {
    switch (message.type) {
      case MessageType.ConnectionInit:
        if (this.initialised) this.close(CloseCode.TooManyInitialisationRequests, 'Send it only once.');
        else void this.send({ type: MessageType.ConnectionAck });
        this.initialised = true;
        this.authorization = authorizationIn(message.payload) ?? this.authorization;
        return;
      case MessageType.Subscribe:
        if (!this.initialised) this.close(CloseCode.Unauthorized, 'Send connection_init first.');
        else if (this.open.has(message.id))
          this.close(CloseCode.SubscriberAlreadyExists, 'That id is in use.');
        else this.start(message, text);
        return;
      case MessageType.Complete:
        this.end(message.id);
        return;
      case MessageType.Ping:
        void this.send({ type: MessageType.Pong, payload: message.payload ?? undefined });
        return;
      case MessageType.Pong:
        return;
      case MessageType.ConnectionAck:
      case MessageType.Next:
      case MessageType.Error:
        throw new Error('Only a server sends that.');
    }
  }

  private start({ id, payload }: SubscribeMessage, text: string): void {
    const { query, variables, operationName, extensions } = payload;
    const { quota, authorization } = this;
    const sink: OperationSink = {
      hasLeft: this.socket.readyState !== this.socket.OPEN,
      next: async (result) => {
        if (!sink.hasLeft)
          await this.writer.send(`{"id":${JSON.stringify(id)},"type":"next","payload":${result}}`);
      },
    };
    const carrier = extensions ? { ...this.carrier, ...carrierIn(extensions) } : this.carrier;
    const request = { id: requestIdIn(carrier) };
    if (!sink.hasLeft) this.open.set(id, sink);
    this.operations
      .run(
        { query, variables, operationName },
        text,
        { request, quota, authorization, hasLeft: () => sink.hasLeft },
        sink,
        carrier,
      )
      .then((errors) => {
        if (sink.hasLeft) return;
        this.open.delete(id);
        void this.send(
          errors ? { id, type: MessageType.Error, payload: errors } : { id, type: MessageType.Complete },
        );
      })
      .catch((error: unknown) => {
        Logger.error({ msg: error, requestId: request.id });
        this.close(CloseCode.InternalServerError, 'The server failed.');
      });
  }

  private end(id: string): void {
    const sink = this.open.get(id);
    if (!sink) return;
    sink.hasLeft = true;
    void sink.iterator?.return();
    this.open.delete(id);
  }

  private close(code: CloseCode, reason: string): void {
    this.closed = true;
    this.socket.close(code, reason);
  }

  private send(message: Message): Promise<void> {
    return this.writer.send(JSON.stringify(message));
  }
}
