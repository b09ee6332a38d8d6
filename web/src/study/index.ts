export { GameAnalysis, GameStudy, Seal } from './game-study.js';
export { MyEvidence } from './my-evidence.js';
export { TranscriptPage } from './transcript-page.js';
