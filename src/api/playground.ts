import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { ApolloServerPlugin } from '@apollo/server';

/** Where the build puts the playground's page, with GraphiQL beside it so that it needs no internet. */
export const PLAYGROUND_FOLDER: string = fileURLToPath(new URL('../../playground/', import.meta.url));

/** Answers a browser that asks for /graphql. */
export const playgroundPlugin: ApolloServerPlugin = {
  async serverWillStart() {
    const html = await readFile(`${PLAYGROUND_FOLDER}index.html`, 'utf8');
    return { renderLandingPage: () => Promise.resolve({ html }) };
  },
};
