import type { IncomingMessage, Server } from 'node:http';

/** Every route answers with a slash at its end, and with the base path or without: some proxies take that off. */
export function normalisePaths(http: Server, basePath: string): void {
  const normalise = (request: IncomingMessage): void => {
    const rest = request.url?.startsWith(basePath) ? request.url.slice(basePath.length) : null;
    if (rest !== null && /^($|[/?])/.test(rest)) request.url = rest.replace(/^\/?/, '/');
    // The playground's links are relative, so a browser is redirected instead.
    const isPlayground =
      request.url?.startsWith('/graphql/') && request.headers.accept?.includes('text/html');
    if (!isPlayground) request.url = request.url?.replace(/^(\/[^?]+)\/(?=\?|$)/, '$1');
  };
  http.prependListener('request', normalise).prependListener('upgrade', normalise);
}
