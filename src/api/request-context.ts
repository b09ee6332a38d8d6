import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Sender } from '../event-sourcing/sender.js';
import { ClientQuota } from './limits/client-quota.js';
import type { ObservedRequest } from './monitoring/operations.js';

/** The GraphQL context of an operation, over HTTP and WebSocket alike. Guards and root resolvers can read it. */
export interface RequestContext {
  readonly request: ObservedRequest;
  /** The client's address, and what it holds of this node. */
  readonly quota: ClientQuota;
  /** The `Authorization` header or, on a socket, `authorization` in the payload of `connection_init`. */
  readonly authorization: string | null;
  /** Whether the client has stopped waiting for the result. */
  readonly hasLeft: () => boolean;
  /** Whom the `authorization` signs in. A guard sets it before each root field. */
  playerId?: string | null;
  /** Set with `playerId`. Throws once the key no longer signs them in. */
  signInAgain?: () => Promise<void>;
}

/** Gives a resolver the id of the signed-in player, or null. */
export const SignedIn: () => ParameterDecorator = createParamDecorator(
  (_data: unknown, host: ExecutionContext) => host.getArgByIndex<RequestContext>(2).playerId ?? null,
);

/** Gives a mutation's resolver the `Sender` for its command. */
export const SentBy: () => ParameterDecorator = createParamDecorator(
  (_data: unknown, host: ExecutionContext): Sender => {
    const { playerId = null, request } = host.getArgByIndex<RequestContext>(2);
    return { playerId, correlation: { correlationId: request.id } };
  },
);

/** What follows `Bearer`. The word may be left out. */
export function bearerIn(authorization: string | null): string | undefined {
  return authorization?.trim().replace(/^bearer[ :]+/i, '');
}

// A socket keeps it for as long as it is open.
const LONGEST_AUTHORIZATION = 1000;

export function readAuthorization(sent: unknown): string | null {
  return typeof sent === 'string' && sent.length <= LONGEST_AUTHORIZATION ? sent : null;
}

/** In the payload of `connection_init`, where clients put it as they would a header: in any case, and maybe under `headers`. */
export function authorizationIn(payload: unknown): string | null {
  const field = (of: unknown, name: string): unknown =>
    Object.entries(typeof of === 'object' ? (of ?? {}) : {}).find(([key]) => key.toLowerCase() === name)?.[1];
  return readAuthorization(
    field(payload, 'authorization') ?? field(field(payload, 'headers'), 'authorization'),
  );
}
