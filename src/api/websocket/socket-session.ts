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
import type { Visitor } from '../limits/client-quota.js';
import type { Asker, SocketOperations } from './socket-operations.js';
import { SocketInbox } from './socket-inbox.js';
import { SocketWriter } from './socket-writer.js';

const GREETING_MS = 3000;

/**
 * One client's side of the graphql-ws protocol. The library's own server mixes up two operations that have the same
 * id in turn, which leaks one or drops the other, and keeps whatever else a client puts in its messages.
 */
export class SocketSession {
  private readonly open = new Map<string, Asker>();
  private readonly writer: SocketWriter;
  private readonly inbox: SocketInbox;
  private greeted = false;
  private dismissed = false;

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    private readonly visitor: Visitor,
    private readonly operations: SocketOperations,
  ) {
    this.inbox = new SocketInbox(socket, visitor);
    this.writer = new SocketWriter(socket, stream, visitor);
  }

  listen(): void {
    const { socket, inbox } = this;
    const impatience = setTimeout(() => {
      // Its greeting may be waiting.
      inbox.add(0, () => {
        if (!this.greeted) this.dismiss(CloseCode.ConnectionInitialisationTimeout, 'Send connection_init.');
      });
    }, GREETING_MS);
    socket.on('message', (data: Buffer) => inbox.add(data.length, () => this.receive(data)));
    socket.on('ping', (data) => inbox.add(data.length, () => void this.writer.pong(data)));
    // It needs nothing done, but must not be sent without end.
    socket.on('pong', () => inbox.add(0, () => undefined));
    socket.on('close', () => {
      clearTimeout(impatience);
      for (const id of this.open.keys()) this.end(id);
    });
    if (socket.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL)
      this.dismiss(CloseCode.SubprotocolNotAcceptable, `Use ${GRAPHQL_TRANSPORT_WS_PROTOCOL}.`);
  }

  private receive(data: Buffer): void {
    // What goes unanswered when the server stops, a client sends again when it has reconnected.
    if (this.dismissed || this.operations.closed) return;
    const text = data.toString();
    try {
      this.obey(parseMessage(text), text);
    } catch {
      this.dismiss(CloseCode.BadRequest, 'That is not a graphql-ws message.');
    }
  }

  private obey(message: Message, text: string): void {
    switch (message.type) {
      case MessageType.ConnectionInit:
        if (this.greeted) this.dismiss(CloseCode.TooManyInitialisationRequests, 'Send it only once.');
        else void this.send({ type: MessageType.ConnectionAck });
        this.greeted = true;
        return;
      case MessageType.Subscribe:
        if (!this.greeted) this.dismiss(CloseCode.Unauthorized, 'Send connection_init first.');
        else if (this.open.has(message.id))
          this.dismiss(CloseCode.SubscriberAlreadyExists, 'That id is in use.');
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

  private start({ id, payload: { query, variables, operationName } }: SubscribeMessage, text: string): void {
    const asker: Asker = {
      visitor: this.visitor,
      hasLeft: this.socket.readyState !== this.socket.OPEN,
      next: async (result) => {
        if (!asker.hasLeft)
          await this.writer.send(`{"id":${JSON.stringify(id)},"type":"next","payload":${result}}`);
      },
    };
    if (!asker.hasLeft) this.open.set(id, asker);
    this.operations
      .run({ query, variables, operationName }, text, asker)
      .then((errors) => {
        if (asker.hasLeft) return;
        this.open.delete(id);
        void this.send(
          errors ? { id, type: MessageType.Error, payload: errors } : { id, type: MessageType.Complete },
        );
      })
      .catch((error: unknown) => {
        Logger.error(error);
        this.dismiss(CloseCode.InternalServerError, 'The server failed.');
      });
  }

  private end(id: string): void {
    const asker = this.open.get(id);
    if (!asker) return;
    asker.hasLeft = true;
    void asker.feed?.return();
    this.open.delete(id);
  }

  private dismiss(code: CloseCode, reason: string): void {
    this.dismissed = true;
    this.socket.close(code, reason);
  }

  private send(message: Message): Promise<void> {
    return this.writer.send(JSON.stringify(message));
  }
}
