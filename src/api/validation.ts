import {
  GraphQLError,
  Kind,
  OperationTypeNode,
  type ASTVisitor,
  type DirectiveNode,
  type ParseOptions,
  type SelectionSetNode,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { boundedShape } from './limits/document-shape.js';
import { PER_REQUEST } from './limits/limits.js';

export const PARSE_OPTIONS: ParseOptions = { maxLexicalTokens: PER_REQUEST.tokens };
export const VALIDATION_OPTIONS: { maxErrors: number } = { maxErrors: 10 };

/** What both transports check beyond GraphQL's own rules. */
export const VALIDATION_RULES: ValidationRule[] = [boundedShape, unconditionalSubscriptions];

/**
 * A subscription's one root field cannot be conditional. graphql-js throws over one that is, while it validates
 * or when it subscribes, so this rule acts on entering the document, and ends the validation.
 */
function unconditionalSubscriptions(context: ValidationContext): ASTVisitor {
  const followed = new Set<string>();
  const directivesAtRoot = ({ selections }: SelectionSetNode): DirectiveNode[] =>
    selections.flatMap((selection) => {
      const own = selection.directives ?? [];
      if (selection.kind === Kind.INLINE_FRAGMENT)
        return [...own, ...directivesAtRoot(selection.selectionSet)];
      if (selection.kind === Kind.FIELD || followed.has(selection.name.value)) return own;
      followed.add(selection.name.value);
      const fragment = context.getFragment(selection.name.value);
      return fragment ? [...own, ...directivesAtRoot(fragment.selectionSet)] : own;
    });

  return {
    Document({ definitions }) {
      const nodes = definitions
        .flatMap((each) =>
          each.kind === Kind.OPERATION_DEFINITION && each.operation === OperationTypeNode.SUBSCRIPTION
            ? directivesAtRoot(each.selectionSet)
            : [],
        )
        .filter(({ name }) => name.value === 'skip' || name.value === 'include');
      if (nodes.length === 0) return undefined;
      context.reportError(
        new GraphQLError('The root field of a subscription cannot have @skip or @include.', { nodes }),
      );
      return null;
    },
  };
}
