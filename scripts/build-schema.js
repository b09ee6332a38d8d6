// Writes the whole schema as one file, which the package exports.
import { writeFileSync } from 'node:fs';
import { publicSdl } from '../dist/src/api/schema.js';

writeFileSync('dist/schema.graphql', publicSdl());
