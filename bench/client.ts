// The load shares its cores with what it measures, so these clients do as little as they can.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import WebSocket from 'ws';

/** For one operation at a time. */
export interface Client {
  ask<Data>(query: string, variables?: object): Promise<Data>;
  close(): void;
}

export type Headers = Record<string, string>;

interface Reply {
  readonly data?: unknown;
  readonly errors?: unknown;
}

/** Posts JSON, one request at a time, on a connection that it keeps. Node's own client would take three times the CPU. */
export class Poster {
  private readonly server: URL;
  private readonly head: string;
  private socket: Socket | undefined;
  private received = '';
  private expected = 0;
  private settle: (body: string | Error) => void = () => undefined;

  constructor(url: string, headers: Headers = {}) {
    this.server = new URL(url);
    const all = { host: this.server.host, 'content-type': 'application/json', ...headers };
    this.head = Object.entries(all)
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join('');
  }

  post(path: string, json: unknown): Promise<unknown> {
    const body = JSON.stringify(json);
    this.socket ??= this.connect();
    this.socket.write(
      `POST ${path} HTTP/1.1\r\n${this.head}content-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
    return new Promise((resolve, reject) => {
      this.settle = (reply) => (reply instanceof Error ? reject(reply) : resolve(JSON.parse(reply)));
    });
  }

  close(): void {
    this.socket?.destroy();
  }

  private connect(): Socket {
    return connect({ host: this.server.hostname, port: Number(this.server.port), noDelay: true })
      .setEncoding('latin1')
      .on('data', (text: string) => this.receive(text))
      .on('error', () => undefined)
      .on('close', () => {
        this.socket = undefined;
        this.settle(new Error(`${this.server.host} hung up.`));
      });
  }

  private receive(text: string): void {
    this.received += text;
    // Searching a long reply again for each part that arrives would take quadratic time.
    if (this.received.length < this.expected) return;
    const start = this.received.indexOf('\r\n\r\n') + 4;
    if (start < 4) return;
    this.expected = start + Number(/content-length: (\d+)/i.exec(this.received)?.[1]);
    if (this.received.length < this.expected) return;
    const body = this.received.slice(start);
    [this.received, this.expected] = ['', 0];
    this.settle(body);
  }
}

export function overHttp(url: string, headers: Headers = {}): Client {
  const poster = new Poster(url, headers);
  return {
    ask: async <Data>(query: string, variables = {}) =>
      dataIn((await poster.post('/graphql', { query, variables })) as Reply) as Data,
    close: () => poster.close(),
  };
}

export async function overSocket(url: string): Promise<Client> {
  const socket = await greeted(url);
  let asked = 0;
  let answer: (reply: Reply) => void;
  socket.on('message', (text: Buffer) => {
    const { type, payload } = JSON.parse(text.toString()) as { type: string; payload: Reply };
    if (type !== 'complete') answer(type === 'next' ? payload : { errors: payload });
  });
  socket.on('close', (code) => answer({ errors: `The socket closed with code ${code}.` }));
  return {
    async ask<Data>(query: string, variables = {}) {
      socket.send(JSON.stringify({ id: `${++asked}`, type: 'subscribe', payload: { query, variables } }));
      return dataIn(await new Promise<Reply>((resolve) => (answer = resolve))) as Data;
    },
    close: () => socket.close(),
  };
}

export async function opened(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws');
  await once(socket, 'open');
  return socket;
}

/** A socket on which graphql-ws is ready for operations. */
export async function greeted(url: string): Promise<WebSocket> {
  const socket = await opened(url);
  socket.send('{"type":"connection_init"}');
  await once(socket, 'message');
  return socket;
}

function dataIn({ data, errors }: Reply): unknown {
  if (errors) throw new Error(`The server refused: ${JSON.stringify(errors)}`);
  return data;
}
