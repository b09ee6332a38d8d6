#!/usr/bin/env node
import './check-node.js';

// Only what is loaded afterwards gets its stack traces mapped to the TypeScript.
process.setSourceMapsEnabled(true);
await import('./program.js');
