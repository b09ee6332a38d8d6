import type { IncomingMessage, Server } from 'node:http';

/** Some proxies pass a prefix on and some take it off, so every route answers with it and without. */
export function acceptBasePath(http: Server, basePath: string): void {
  const strip = (request: IncomingMessage): void => {
    const rest = request.url?.startsWith(basePath) ? request.url.slice(basePath.length) : null;
    if (rest !== null && /^($|[/?])/.test(rest)) request.url = rest.replace(/^\/?/, '/');
  };
  if (basePath !== '') http.prependListener('request', strip).prependListener('upgrade', strip);
}
