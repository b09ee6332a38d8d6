/** What a translator did, in one pass, to the children of one element. */
interface Translation {
  /** The children before it. */
  readonly original: readonly ChildNode[];
  readonly displaced: ReadonlySet<ChildNode>;
  readonly added: readonly ChildNode[];
  /** Neighbouring text nodes may be merged into one, so each one's own text is kept. */
  readonly texts: ReadonlyMap<Node, string | null>;
}

/** For each element, the latest first. */
const translations = new WeakMap<Node, Translation[]>();

const observer = new MutationObserver(noteTranslations);

/**
 * A browser translates a page by swapping its text nodes for `<font>` elements. React still holds the old nodes, so
 * its updates to them would go unseen, and removing one would throw. This puts an element's own nodes back just
 * before React touches one of them. The browser then translates the new text.
 */
export function surviveTranslation(root: Element): void {
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}

function noteTranslations(records: readonly MutationRecord[]): void {
  // The app renders no `<font>`, so changes that add one are a translator's. "Show original" removes them.
  if (!records.some(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(isFont))) return;
  const parents = records.filter(({ type }) => type === 'childList').map(({ target }) => target);
  for (const parent of new Set(parents)) undoOnTouch(parent, translationOf(parent, records));
}

function isFont({ nodeName }: Node): boolean {
  return nodeName === 'FONT';
}

/** Plays the records backwards. */
function translationOf(parent: Node, records: readonly MutationRecord[]): Translation {
  const present = Array.from(parent.childNodes);
  const original = [...present];
  const texts = new Map<Node, string | null>();
  for (const { type, target, oldValue, previousSibling, addedNodes, removedNodes } of records.toReversed()) {
    if (type === 'characterData') texts.set(target, oldValue);
    if (target !== parent) continue;
    const at = original.findIndex((node) => node === previousSibling) + 1;
    original.splice(at, addedNodes.length, ...(Array.from(removedNodes) as ChildNode[]));
  }
  return {
    original,
    texts,
    displaced: new Set(original.filter((node) => !present.includes(node))),
    added: present.filter((node) => !original.includes(node)),
  };
}

/** Overrides, on these nodes alone, the four DOM operations by which React changes an element's children. */
function undoOnTouch(parent: Node, translation: Translation): void {
  translations.set(parent, [translation, ...(translations.get(parent) ?? [])]);
  const undoFor = (child: Node | null): void => {
    if (child && child.parentNode !== parent) undo(parent);
  };
  parent.removeChild = <T extends Node>(child: T): T => {
    undoFor(child);
    return Node.prototype.removeChild.call(parent, child) as T;
  };
  parent.insertBefore = <T extends Node>(node: T, child: Node | null): T => {
    undoFor(child);
    return Node.prototype.insertBefore.call(parent, node, child) as T;
  };
  Object.defineProperty(parent, 'textContent', {
    configurable: true,
    get: () => Reflect.get(Node.prototype, 'textContent', parent),
    set: (value: string) => {
      undo(parent);
      Reflect.set(Node.prototype, 'textContent', value, parent);
    },
  });
  for (const text of translation.original.filter((node) => node instanceof Text)) {
    Object.defineProperty(text, 'nodeValue', {
      configurable: true,
      get: () => text.data,
      set: (value: string) => {
        undo(parent);
        text.data = value;
      },
    });
  }
}

function undo(parent: Node): void {
  noteTranslations(observer.takeRecords());
  for (const { original, displaced, added, texts } of translations.get(parent) ?? []) {
    for (const node of added) node.remove();
    // React may have removed an element since, and that stays removed.
    const wanted = original.filter((node) => displaced.has(node) || node.parentNode === parent);
    let previous: ChildNode | undefined;
    for (const node of wanted) {
      if (node instanceof Text) node.data = texts.get(node) ?? node.data;
      if (!previous && displaced.has(node)) (parent as Element).prepend(node);
      else if (previous && !isAfter(node, previous)) previous.after(node);
      previous = node;
    }
  }
  translations.delete(parent);
  // Or these changes would be taken for a translator's.
  observer.takeRecords();
}

function isAfter(node: Node, previous: Node): boolean {
  return (
    node.parentNode === previous.parentNode &&
    previous.compareDocumentPosition(node) === Node.DOCUMENT_POSITION_FOLLOWING
  );
}
