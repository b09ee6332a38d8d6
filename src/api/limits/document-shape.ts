import {
  GraphQLError,
  Kind,
  visit,
  type ASTVisitor,
  type DocumentNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
  type ValidationContext,
} from 'graphql';
import { Refusal } from '../../refusal.js';
import { refuseLongList, refuseLongString } from './lengths.js';
import { exceeded, PER_REQUEST } from './limits.js';

/**
 * Refuses a document that is too large in any direction. GraphQL's own validation takes quadratic time over some of
 * those, so this rule acts on entering the document, and ends the validation.
 */
export function boundedShape(context: ValidationContext): ASTVisitor {
  return {
    Document(document) {
      try {
        checkShape(document);
        return undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        context.reportError(new GraphQLError(error.message, { originalError: error }));
        return null;
      }
    },
  };
}

function checkShape(document: DocumentNode): void {
  // Each place that an error names is found by counting lines from the top.
  check('lines', document.loc?.endToken.line ?? 0, 'lines');
  check('definitions', document.definitions.length, 'operations and fragments');
  const counter = new SelectionCounter(document);
  for (const each of document.definitions) if (each.kind === Kind.OPERATION_DEFINITION) counter.start(each);
  for (const each of document.definitions)
    if (each.kind === Kind.FRAGMENT_DEFINITION && !counter.reached.has(each)) counter.start(each);

  const raise = (refusal: Refusal | null): void => {
    if (refusal) throw refusal;
  };
  let depth = 0;
  const enter = (items: number): void => {
    raise(refuseLongList(items));
    check('depth', ++depth, 'levels of lists and objects');
  };
  const leave = (): void => {
    depth--;
  };
  visit(document, {
    ListType: { enter: () => enter(1), leave },
    ListValue: { enter: ({ values }) => enter(values.length), leave },
    ObjectValue: { enter: ({ fields }) => enter(fields.length), leave },
    StringValue: ({ value }) => raise(refuseLongString(value)),
  });
}

/** A place in the reply: how often it is selected, and the places within it. */
interface Place {
  selected: number;
  readonly within: Map<string, Place>;
}

/** Goes through selections with every fragment written out. Counting them is what bounds its own time. */
class SelectionCounter {
  readonly reached = new Set<FragmentDefinitionNode>();
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly entered = new Set<FragmentDefinitionNode>();
  private selections = 0;
  private aliases = 0;

  constructor({ definitions }: DocumentNode) {
    for (const each of definitions)
      if (each.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(each.name.value, each);
  }

  start({ selectionSet }: { readonly selectionSet: SelectionSetNode }): void {
    this.aliases = 0;
    this.through(selectionSet, { selected: 1, within: new Map() }, 1, 0);
  }

  private through({ selections }: SelectionSetNode, place: Place, depth: number, nesting: number): void {
    check('depth', depth, 'levels of fields');
    check('depth', nesting, 'levels of fragments');
    for (const selection of selections) {
      check('selections', ++this.selections, 'selections, with its fragments written out');
      if (selection.kind === Kind.INLINE_FRAGMENT) {
        this.through(selection.selectionSet, place, depth, nesting + 1);
      } else if (selection.kind === Kind.FRAGMENT_SPREAD) {
        const fragment = this.fragments.get(selection.name.value);
        // GraphQL's own rules name an unknown fragment, and a cycle.
        if (!fragment || this.entered.has(fragment)) continue;
        this.reached.add(fragment);
        this.entered.add(fragment);
        this.through(fragment.selectionSet, place, depth, nesting + 1);
        this.entered.delete(fragment);
      } else {
        if (selection.alias) check('aliases', ++this.aliases, 'aliases in an operation');
        const key = (selection.alias ?? selection.name).value;
        const inner = place.within.get(key) ?? { selected: 0, within: new Map() };
        place.within.set(key, inner);
        check('repeats', ++inner.selected, 'repeats of one field in one place');
        if (selection.selectionSet) this.through(selection.selectionSet, inner, depth + 1, nesting);
      }
    }
  }
}

function check(limit: keyof typeof PER_REQUEST, count: number, parts: string): void {
  if (count > PER_REQUEST[limit]) throw exceeded('A document', PER_REQUEST[limit], parts, 'Ask for less.');
}
