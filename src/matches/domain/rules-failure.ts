import { ServerFault } from '../../refusal.js';
import type { AnyDefinition } from './definition.js';

const CHANGED_ARGUMENT = /read.only|not extensible|Cannot delete property/;

/** One of a definition's functions threw, or returned what it may not. */
export class RulesFailure extends ServerFault {
  constructor({ name, version }: AnyDefinition, member: string, cause: unknown) {
    const why = cause instanceof Error ? cause.message : String(cause);
    const advice = CHANGED_ARGUMENT.test(why) ? '. Its arguments are frozen: return a changed copy.' : '';
    super(`The game ${name}, version ${version}, failed in ${member}: ${why}${advice}`, {
      // The cause may quote a secret.
      summary: `The rules of ${name} failed in ${member}, so nothing was stored. The server has logged why.`,
      fields: { game: name, rulesVersion: version, function: member },
      cause,
    });
  }
}
