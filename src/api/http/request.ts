import { IncomingMessage } from 'node:http';

/**
 * Node hands every request with an Upgrade header to the WebSocket server. Java's HTTP client and `curl --http2`
 * offer `h2c` with each request, and must be answered in plain HTTP.
 */
export class Request extends IncomingMessage {
  // Declared only: Node's own constructor sets it.
  declare private offered: boolean | null;

  get upgrade(): boolean {
    return this.offered === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    this.offered = offered;
  }
}
