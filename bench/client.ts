// The load shares its cores with what it measures, so these clients do as little as they can.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import WebSocket from 'ws';

export interface Client {
  ask<Data>(query: string, variables?: object): Promise<Data>;
  close(): void;
}

export type Headers = Record<string, string>;

interface Reply {
  readonly data?: unknown;
  readonly errors?: unknown;
}

/** Posts JSON on one connection, and gives the JSON of the reply. */
export class Poster {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly target;

  constructor(url: string, headers: Headers = {}) {
    const { hostname, port } = new URL(url);
    const all = { 'content-type': 'application/json', ...headers };
    this.target = { hostname, port, method: 'POST', agent: this.agent, headers: all };
  }

  post(path: string, json: unknown): Promise<unknown> {
    return new Promise<string>((resolve, reject) => {
      request({ ...this.target, path }, (response) => {
        let body = '';
        response.setEncoding('utf8');
        response.on('data', (text: string) => (body += text)).on('end', () => resolve(body));
      })
        .on('error', reject)
        .end(JSON.stringify(json));
    }).then(JSON.parse);
  }

  close(): void {
    this.agent.destroy();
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

/** For one operation at a time. */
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
