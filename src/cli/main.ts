#!/usr/bin/env node
import './check-node.js';

// Stack traces are printed only at level debug, and reading source maps would slow every other start by a fifth.
// Only what is loaded after this gets its traces mapped to the TypeScript.
process.setSourceMapsEnabled(/debug/i.test([process.env.COWBELL_LOG_LEVEL, ...process.argv].join()));
await import('./program.js');
