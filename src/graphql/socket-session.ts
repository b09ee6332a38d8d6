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
import type { Visitor } from '../limits/visitor.js';
import type { SocketOperations } from './socket-operations.js';
import { SocketWriter } from './socket-writer.js';

const GREETING_MS = 3000;

/**
 * One client's side of the graphql-ws protocol. The library's own server mixes up two operations that have the same
 * id in turn, which leaks one or drops the other, and keeps whatever else a client puts in its messages.
 */
export class SocketSession {
  private readonly open = new Map<string, AbortController>();
  private readonly writer: SocketWriter;
  private greeted = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly visitor: Visitor,
    private readonly operations: SocketOperations,
  ) {
    this.writer = new SocketWriter(socket, visitor);
    const impatience = setTimeout(() => {
      if (!this.greeted) socket.close(CloseCode.ConnectionInitialisationTimeout, 'Send connection_init.');
    }, GREETING_MS);
    socket.on('ping', (data) => void this.writer.pong(data));
    socket.on('close', () => {
      clearTimeout(impatience);
      for (const id of this.open.keys()) this.end(id);
    });
    if (socket.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL)
      socket.close(CloseCode.SubprotocolNotAcceptable, `Use ${GRAPHQL_TRANSPORT_WS_PROTOCOL}.`);
  }

  receive(text: string): void {
    try {
      this.obey(parseMessage(text), text);
    } catch {
      this.socket.close(CloseCode.BadRequest, 'That is not a graphql-ws message.');
    }
  }

  private obey(message: Message, text: string): void {
    switch (message.type) {
      case MessageType.ConnectionInit:
        if (this.greeted) this.socket.close(CloseCode.TooManyInitialisationRequests, 'Send it only once.');
        else void this.send({ type: MessageType.ConnectionAck });
        this.greeted = true;
        return;
      case MessageType.Subscribe:
        if (!this.greeted) this.socket.close(CloseCode.Unauthorized, 'Send connection_init first.');
        else if (this.open.has(message.id))
          this.socket.close(CloseCode.SubscriberAlreadyExists, 'That id is in use.');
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
    const controller = new AbortController();
    const { signal } = controller;
    this.open.set(id, controller);
    const next = async (payload: object): Promise<void> => {
      if (!signal.aborted) await this.send({ id, type: MessageType.Next, payload });
    };
    this.operations
      .run({ query, variables, operationName }, text, { visitor: this.visitor, signal, next })
      .then((errors) => {
        if (signal.aborted) return;
        this.open.delete(id);
        void this.send(
          errors ? { id, type: MessageType.Error, payload: errors } : { id, type: MessageType.Complete },
        );
      })
      .catch((error: unknown) => {
        Logger.error(error);
        this.socket.close(CloseCode.InternalServerError, 'The server failed.');
      });
  }

  private end(id: string): void {
    this.open.get(id)?.abort();
    this.open.delete(id);
  }

  private send(message: Message): Promise<void> {
    return this.writer.send(JSON.stringify(message));
  }
}
