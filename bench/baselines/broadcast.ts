// A bare `ws` server, which sends whatever is posted to it to all of its sockets.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

const server = createServer((request, response) => {
  void text(request).then((message) => {
    response.end('{}');
    for (const socket of sockets.clients) socket.send(message);
  });
});
const sockets = new WebSocketServer({ server });
server.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
