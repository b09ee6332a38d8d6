// Writes the schema's TypeScript types. With --check, fails if the committed ones are out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import { parse } from 'graphql';
import { format, resolveConfig } from 'prettier';

const SCHEMA = 'src/graphql/schema';
const OUTPUT = 'src/schema.generated.ts';

const sdl = readdirSync(SCHEMA)
  .sort()
  .map((file) => readFileSync(`${SCHEMA}/${file}`, 'utf8'));

const types = await codegen({
  filename: OUTPUT,
  schema: parse(sdl.join('\n')),
  documents: [],
  pluginMap: { typescript },
  plugins: [{ typescript: {} }],
  config: {
    enumsAsTypes: true,
    immutableTypes: true,
    skipTypename: true,
    disableDescriptions: true,
    avoidOptionals: { field: true, defaultValue: true },
    scalars: { DateTime: { input: 'Date', output: 'Date | number | string' }, JSON: 'unknown' },
  },
});

const text = await format(`// Generated from ${SCHEMA} by \`npm run generate\`. Do not edit.\n${types}`, {
  ...(await resolveConfig(OUTPUT)),
  filepath: OUTPUT,
});

if (!process.argv.includes('--check')) {
  writeFileSync(OUTPUT, text);
} else if (readFileSync(OUTPUT, 'utf8') !== text) {
  console.error(`${OUTPUT} does not match the schema. Run \`npm run generate\`.`);
  process.exitCode = 1;
}
