import { lazy } from 'react';

// A site with no games of its own never needs these.

export const MatchScreen = lazy(async () => ({ default: (await import('./match-screen.js')).MatchScreen }));
export const MatchAt = lazy(async () => ({ default: (await import('./panels.js')).MatchAt }));
