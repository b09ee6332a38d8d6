import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { resumeReplacingKey } from './api/player.js';
import { startSendingMoves } from './api/sender.js';
import { App } from './app.js';
import { keepScrollOnLeaving } from './device/history.js';
import { ignoreStrayTaps } from './parts/double-tap.js';
import { ErrorBoundary } from './parts/error-boundary.js';
import { surviveTranslation } from './parts/translation.js';
import { BASE_PATH } from './site.js';
import './styles/index.css';

const root = document.getElementById('root') ?? document.body;
// If it is refused, the page says that the key no longer works.
resumeReplacingKey().catch(() => undefined);
startSendingMoves();
ignoreStrayTaps();
keepScrollOnLeaving();
surviveTranslation(root);
createRoot(root).render(
  <StrictMode>
    <Router base={BASE_PATH}>
      <ErrorBoundary>
        <App />
      </ErrorBoundary>
    </Router>
  </StrictMode>,
);
