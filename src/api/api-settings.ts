import type { Origins } from './http/origins.js';
import type { TrustedProxies } from './limits/address.js';

export abstract class ApiSettings {
  abstract readonly port: number;
  abstract readonly host: string;
  /** The prefix under which a proxy serves the site, as in /cowbell. */
  abstract readonly basePath?: string;
  abstract readonly corsOrigins: Origins;
  /** Commands a minute from one address. 0 lifts every limit on an address. */
  abstract readonly rateLimit: number;
  abstract readonly trustProxy: TrustedProxies;
}
