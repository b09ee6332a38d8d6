import { once } from 'node:events';
import WebSocket from 'ws';

/** A graphql-ws connection with no client library, for one that does not behave. It rejects with the HTTP status. */
export async function bareSocket(server, headers = {}, payload?) {
  const socket = new WebSocket(server.url.replace('http', 'ws'), 'graphql-transport-ws', { headers });
  await once(socket, 'open');
  socket.on('error', () => undefined).send(JSON.stringify({ type: 'connection_init', payload }));
  await once(socket, 'message');
  const messages = JSON.parse('[]');
  socket.on('message', (data: Buffer) => messages.push(JSON.parse(data.toString())));
  let sent = 0;
  const ask = (query, variables?) =>
    socket.send(JSON.stringify({ type: 'subscribe', id: `${++sent}`, payload: { query, variables } }));
  return Object.assign(socket, { messages, ask });
}

/** The value of one of a server's metrics, by its name and labels. */
export async function metric(server, name) {
  const lines = (await (await fetch(new URL('/metrics', server.url))).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}
