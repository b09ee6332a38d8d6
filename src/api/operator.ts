import { randomBytes } from 'node:crypto';
import { Module, type DynamicModule } from '@nestjs/common';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import { refuse, type Refusal } from '../refusal.js';
import { bearerIn } from './request-context.js';

export interface OperatorSettings {
  /** Gives the whole feed, the metrics and `setHidden`. Without it, nobody has them from elsewhere. */
  readonly adminToken?: string | undefined;
}

/** Knows whoever runs the server, by an `Authorization`. */
export class Operator {
  /** Left in the data folder, for commands on this machine. On Postgres it is never given out. */
  readonly folderKey: string = randomBytes(32).toString('hex');

  constructor(private readonly settings: OperatorSettings) {}

  isProvenBy(authorization: string | null): boolean {
    return bears(authorization, this.settings.adminToken) || this.holdsFolder(authorization);
  }

  /** Whoever can read the folder can read sealed data too, which the operator's token must not give. */
  holdsFolder(authorization: string | null): boolean {
    return bears(authorization, this.folderKey);
  }
}

export function needsOperator(what: string): Refusal {
  return refuse(
    'FORBIDDEN',
    `${what} needs the operator's token, which the server takes from COWBELL_ADMIN_TOKEN. Send it as Authorization: Bearer <token>.`,
  );
}

@Module({})
export class OperatorModule {
  static forRoot(settings: OperatorSettings): DynamicModule {
    const providers = [{ provide: Operator, useValue: new Operator(settings) }];
    return { module: OperatorModule, global: true, providers, exports: [Operator] };
  }
}

// Hashed, so that the time that the comparison takes says nothing about the token.
function bears(authorization: string | null, token: string | undefined): boolean {
  const sent = bearerIn(authorization);
  return sent !== undefined && token !== undefined && sha256(sent) === sha256(token);
}
