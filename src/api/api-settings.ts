import type { TrustedProxies } from './limits/address.js';

/** The other sites whose pages may use the API: any, or these. `loopback` stands for all that are on the reader's own machine. */
export type Origins = '*' | readonly string[];

export abstract class ApiSettings {
  abstract readonly port: number;
  abstract readonly host: string;
  /** The prefix under which a proxy serves the site, as in /cowbell. */
  abstract readonly basePath?: string;
  abstract readonly corsOrigins?: Origins;
  /** Commands a minute from one address. 0 lifts every limit on an address. */
  abstract readonly rateLimit: number;
  abstract readonly trustProxy: TrustedProxies;
}
