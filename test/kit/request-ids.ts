import { expect } from '@jest/globals';

export const NEW_ID = expect.stringMatching(/^[0-9a-f]{16}$/);

/** To compare the errors of two requests. */
export const withAnyIds = (reply) =>
  JSON.parse(JSON.stringify(reply), (key, value) => (key === 'requestId' ? NEW_ID : value));
