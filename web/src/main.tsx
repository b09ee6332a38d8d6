import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'urql';
import { client } from './api/client.js';
import { App } from './app.js';
import { ignoreStrayTaps } from './parts/double-tap.js';
import './styles/index.css';

ignoreStrayTaps();
createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Provider value={client}>
      <App />
    </Provider>
  </StrictMode>,
);
