import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'urql';
import { Router } from 'wouter';
import { client } from './api/client.js';
import { App } from './app.js';
import { ignoreStrayTaps } from './parts/double-tap.js';
import { BASE_PATH } from './site.js';
import './styles/index.css';

ignoreStrayTaps();
createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Provider value={client}>
      <Router base={BASE_PATH}>
        <App />
      </Router>
    </Provider>
  </StrictMode>,
);
