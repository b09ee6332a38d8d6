// Puts the playground in dist, with its own copy of GraphiQL, so that it works with no internet.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const OUTPUT = 'dist/playground';
const FILES = [
  ...readdirSync('playground')
    .filter((file) => /\.(html|css|js)$/.test(file))
    .map((file) => `playground/${file}`),
  'node_modules/react/umd/react.production.min.js',
  'node_modules/react-dom/umd/react-dom.production.min.js',
  'node_modules/graphiql/graphiql.min.js',
  'node_modules/graphiql/graphiql.min.css',
  'node_modules/graphql-ws/umd/graphql-ws.min.js',
];
const LICENCES = ['react/LICENSE', 'graphiql/LICENSE', 'graphql-ws/LICENSE.md'];

mkdirSync(OUTPUT, { recursive: true });
for (const file of FILES) cpSync(file, `${OUTPUT}/${basename(file)}`);

const licences = LICENCES.map((file) => `${file}\n\n${readFileSync(`node_modules/${file}`, 'utf8')}`);
writeFileSync(`${OUTPUT}/licences.txt`, licences.join('\n\n'));

// Every variable that an example declares starts as a blank of the same name.
const tabs = readdirSync('playground/tabs')
  .sort()
  .map((file) => {
    const query = readFileSync(`playground/tabs/${file}`, 'utf8');
    const blanks = Array.from(query.matchAll(/\$(\w+):/g), ([, name]) => [name, `{{${name}}}`]);
    const variables = blanks.length > 0 ? JSON.stringify(Object.fromEntries(blanks), null, 2) : '';
    return { title: /^(?:query|mutation|subscription) (\w+)/m.exec(query)[1], query, variables };
  });
writeFileSync(`${OUTPUT}/tabs.json`, JSON.stringify(tabs));
