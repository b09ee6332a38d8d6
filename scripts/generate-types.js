// Writes the TypeScript types of the schema and of its clients' operations. With --check, fails if the committed
// ones are out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { buildSchema, parse, printSchema } from 'graphql';
import { format, resolveConfig } from 'prettier';

const TERMINAL = 'src/cli/play';
const WEB = 'web/src/api';

const sdl = readdirSync('src', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => graphqlIn(`src/${name}`));

await generate('src/*/*.graphql', 'src/schema.generated.ts', {
  documents: [],
  pluginMap: { typescript },
  config: {
    enumsAsTypes: true,
    skipTypename: true,
    avoidOptionals: { field: true, defaultValue: true },
    scalars: { DateTime: { input: 'Date', output: 'Date | number | string' }, JSON: 'unknown' },
  },
});

// Strings, so that playing on another's server need not load a GraphQL library.
await generateOperations(TERMINAL, { documentMode: 'string', scalars: { DateTime: 'string', ID: 'string' } });

await generateOperations(WEB, {
  documentMode: 'graphQLTag',
  gqlImport: 'urql#gql',
  // A replay draws a transcript's games as the server's views give them, before their times are written out.
  scalars: { DateTime: { input: 'string', output: 'Date | number | string' }, ID: 'string' },
});

function graphqlIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.graphql'))
    .sort()
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
}

function generateOperations(folder, config) {
  return generate(`${folder}/*.graphql`, `${folder}/operations.generated.ts`, {
    documents: graphqlIn(folder).map((text) => ({ document: parse(text) })),
    pluginMap: { typescriptOperations, typedDocumentNode },
    config: { inlineFragmentTypes: 'combine', useTypeImports: true, ...config },
  });
}

async function generate(source, output, { documents, pluginMap, config }) {
  const types = await codegen({
    filename: output,
    schema: parse(printSchema(buildSchema(sdl.join('\n')))),
    documents,
    pluginMap,
    plugins: Object.keys(pluginMap).map((name) => ({ [name]: {} })),
    config: { immutableTypes: true, disableDescriptions: true, ...config },
  });
  const text = await format(`// Generated from ${source} by \`npm run generate\`. Do not edit.\n${types}`, {
    ...(await resolveConfig(output)),
    filepath: output,
  });

  if (!process.argv.includes('--check')) {
    writeFileSync(output, text);
  } else if (readFileSync(output, 'utf8') !== text) {
    console.error(`${output} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  }
}
