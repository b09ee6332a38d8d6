/* global React, ReactDOM, GraphiQL, addEventListener */
import { ExamplesMenu } from './examples-menu.js';
import { fetcher } from './fetcher.js';
import { layOut } from './layout.js';

const { createElement: element } = React;
const examples = await (await fetch(new URL('tabs.json', import.meta.url))).json();

// Switching tabs stops a subscription, so watching takes a window of its own. It opens with the subscriptions alone.
const watching = location.hash === '#watch';
addEventListener('hashchange', () => location.reload());
const link = element('a', { href: '#watch', target: '_blank', rel: 'noopener' }, 'Watch in a second window');

// Each window keeps its own tabs, and a new one starts with the walk-through.
layOut(sessionStorage, watching ? 'watch' : 'play', examples);

ReactDOM.createRoot(document.getElementById('playground')).render(
  element(
    GraphiQL,
    {
      fetcher,
      defaultQuery: '# Write a query here, or choose one of the Examples.\n',
      defaultEditorToolsVisibility: 'variables',
      isHeadersEditorEnabled: false,
      storage: sessionStorage,
    },
    element(GraphiQL.Logo, null, element(ExamplesMenu, { examples }), !watching && link),
  ),
);
