import { execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { resultText } from '../errors.js';

const KEPT_CHARACTERS = 4_000_000;

/** A promise only if a field under the subscription is asynchronous. */
type Text = string | Promise<string>;

/** Executes a subscription's selection once for all subscribers who sent the same operation. */
export class Deliveries {
  /** By the value that an iterator gave, and then by the operation. */
  private texts = new WeakMap<object, Map<string, Text>>();
  private characters = 0;

  /**
   * Gives a function from an iterator's value to the text that is sent. The text is shared, so no field may depend on
   * who asks: the context is emptied. It cannot be replaced, as Nest knows a live subscription by that very object.
   */
  writerFor(args: ExecutionArgs & { contextValue: object }, query: string): (value: object) => Text {
    for (const key of Object.keys(args.contextValue)) Reflect.deleteProperty(args.contextValue, key);
    const operation = JSON.stringify([args.operationName, args.variableValues, query]);
    const write = (result: ExecutionResult): string => {
      const text = resultText(result);
      this.characters += operation.length + text.length;
      return text;
    };
    return (value) => {
      const known = this.texts.get(value)?.get(operation);
      if (known !== undefined) return known;
      const result = execute({ rootValue: value, ...args });
      const text = 'then' in result ? result.then(write) : write(result);
      // Nearly all who share a text want it at once, so to forget everything now and then costs little.
      if (this.characters > KEPT_CHARACTERS) [this.texts, this.characters] = [new WeakMap(), 0];
      this.texts.set(value, (this.texts.get(value) ?? new Map<string, Text>()).set(operation, text));
      return text;
    };
  }
}
