/* global React, ReactDOM, GraphiQL */
import { MENU } from './layout.js';

const { createElement: element, useEffect } = React;
const { DropdownMenu, useEditorContext, useExecutionContext } = GraphiQL.React;

/** Opens an example in a new tab, or goes to the tab that has it. */
export function ExamplesMenu({ examples }) {
  const editor = useEditorContext({ nonNull: true });
  const execution = useExecutionContext({ nonNull: true });
  const { tabs, activeTabIndex, queryEditor, variableEditor } = editor;

  useEffect(() => {
    document.querySelector('.graphiql-tab-active')?.scrollIntoView({ block: 'nearest' });
  }, [activeTabIndex]);

  const open = ({ title, query, variables }) => {
    execution.stop();
    const index = tabs.findIndex((tab) => tab.title === title);
    if (index >= 0) return editor.changeTab(index);
    // A new tab fills the editors as it is drawn, so that has to come first.
    ReactDOM.flushSync(editor.addTab);
    queryEditor.setValue(query);
    variableEditor.setValue(variables);
    editor.updateActiveTabValues({ query, variables });
  };
  const item = (title) => {
    const onSelect = () => open(examples.find((example) => example.title === title));
    return element(DropdownMenu.Item, { key: title, onSelect }, title);
  };
  const groups = Object.entries(MENU).map(([label, titles]) =>
    element('div', { key: label, role: 'group', 'aria-label': label }, titles.map(item)),
  );
  return element(
    DropdownMenu,
    null,
    element(
      DropdownMenu.Button,
      { className: 'examples', disabled: !queryEditor || !variableEditor },
      'Examples',
    ),
    element(DropdownMenu.Content, { className: 'examples-menu', collisionPadding: 8 }, groups),
  );
}
