/* global React, ReactDOM, GraphiQL, graphqlWs */
import { fillBlanks, valuesIn } from './blanks.js';

const VALUES = 'cowbell:blanks';
const tabs = await (await fetch('/playground/tabs.json')).json();

const send = GraphiQL.createFetcher({
  url: '/graphql',
  enableIncrementalDelivery: false,
  wsClient: graphqlWs.createClient({ url: `${location.origin.replace(/^http/, 'ws')}/graphql` }),
});

// The blanks' values are in localStorage, so a second window follows the same game.
function fetcher(request, options) {
  let variables;
  try {
    variables = fillBlanks(request.variables, JSON.parse(localStorage.getItem(VALUES)));
  } catch ({ message }) {
    return Promise.resolve({ errors: [{ message }] });
  }
  const result = send({ ...request, variables }, options);
  return result instanceof Promise ? result.then(remember) : result;
}

function remember(reply) {
  const values = valuesIn(reply);
  if (values) localStorage.setItem(VALUES, JSON.stringify(values));
  return reply;
}

// Switching tabs stops a subscription, so watching takes a window of its own. It opens with the subscriptions alone.
const watching = location.hash === '#watch';
const link = React.createElement(
  'a',
  { href: '#watch', target: '_blank', rel: 'noopener' },
  'Watch in a second window',
);

ReactDOM.createRoot(document.getElementById('playground')).render(
  React.createElement(
    GraphiQL,
    {
      fetcher,
      defaultTabs: watching ? tabs.filter(({ query }) => /^subscription/m.test(query)) : tabs,
      defaultEditorToolsVisibility: 'variables',
      isHeadersEditorEnabled: false,
      // Each window keeps its own tabs, and a new one starts with the walk-through.
      storage: sessionStorage,
    },
    React.createElement(GraphiQL.Logo, null, watching ? 'Cowbell' : link),
  ),
);
