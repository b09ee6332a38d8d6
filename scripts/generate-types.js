// Writes the TypeScript types of the schema and of its clients' operations. With --check, fails if the committed
// ones are out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { buildSchema, parse, printSchema, visit } from 'graphql';
import { disableFragmentWarnings } from 'graphql-tag';
import { format, resolveConfig } from 'prettier';

// The two clients have fragments of the same names.
disableFragmentWarnings();

const sdl = readdirSync('src', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => graphqlIn(`src/${name}`));
const schema = parse(printSchema(buildSchema(sdl.join('\n'))));

await generate('src/*/*.graphql', 'src/schema.generated.ts', {
  // A field that has a resolver of its own is no part of a view.
  schema: visit(schema, {
    FieldDefinition: ({ name }) =>
      ['receipt', 'dailyDate', 'tournamentId', 'metadata'].includes(name.value) ? null : undefined,
  }),
  documents: [],
  pluginMap: { typescript },
  config: {
    enumsAsTypes: true,
    skipTypename: true,
    avoidOptionals: { field: true, defaultValue: true },
    scalars: {
      DateTime: { input: 'Date', output: 'Date | number | string' },
      Date: 'string',
      JSON: 'unknown',
    },
  },
});

await generateOperations('src/lib/client', 'string');
// A replay draws a transcript's games as the server's views give them, before their times are written out.
await generateOperations('web/src/api', { input: 'string', output: 'Date | number | string' });

function graphqlIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.graphql'))
    .sort()
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
}

function generateOperations(folder, DateTime) {
  return generate(`${folder}/*.graphql`, `${folder}/operations.generated.ts`, {
    schema,
    documents: graphqlIn(folder).map((text) => ({ document: parse(text) })),
    pluginMap: { typescriptOperations, typedDocumentNode },
    config: {
      inlineFragmentTypes: 'combine',
      useTypeImports: true,
      documentMode: 'string',
      pureMagicComment: true,
      scalars: { DateTime, Date: 'string', ID: 'string' },
    },
  });
}

async function generate(source, output, { schema, documents, pluginMap, config }) {
  const types = await codegen({
    filename: output,
    schema,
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
