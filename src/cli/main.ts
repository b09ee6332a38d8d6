#!/usr/bin/env node
import './check-node.js';

// Not imported above, as an older Node would fail on it before the check.
(await import('./environment.js')).loadEnvironment();

// Stack traces are printed only at level debug, and reading source maps would slow every other start by a fifth.
// Only what is loaded after this gets its traces mapped to the TypeScript.
process.setSourceMapsEnabled(/debug/i.test([process.env.COWBELL_LOG_LEVEL, ...process.argv].join()));
await import('./program.js');
