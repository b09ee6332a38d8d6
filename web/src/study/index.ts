export { GameStudy, Seal } from './game-study.js';
export { TranscriptPage } from './transcript-page.js';
