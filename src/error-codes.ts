import type { ErrorCode } from './schema.generated.js';

// A refusal's code must be in the schema. It is declared here so that `refusal.ts` depends on no feature's types.
declare module './refusal.js' {
  interface RefusalCodes extends Record<ErrorCode, true> {
    INVALID_ARGUMENT: true;
  }
}
