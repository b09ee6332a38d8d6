import { executeSync, type ExecutionArgs } from 'graphql';
import { resultText } from '../errors.js';

const KEPT_CHARACTERS = 4_000_000;

/** Executes a subscription's selection once for all subscribers who sent the same operation. */
export class Deliveries {
  /** By the value that an iterator gave, and then by the operation. */
  private texts = new WeakMap<object, Map<string, string>>();
  private characters = 0;

  /**
   * Gives a function from an iterator's value to the text that is sent. The text is shared, so no field may depend on
   * who asks: the context is emptied. It cannot be replaced, as Nest knows a live subscription by that very object.
   */
  writerFor(args: ExecutionArgs & { contextValue: object }, query: string): (value: object) => string {
    for (const key of Object.keys(args.contextValue)) Reflect.deleteProperty(args.contextValue, key);
    const operation = JSON.stringify([args.operationName, args.variableValues, query]);
    return (value) => {
      const known = this.texts.get(value)?.get(operation);
      if (known !== undefined) return known;
      const text = resultText(executeSync({ rootValue: value, ...args }));
      this.keep(value, operation, text);
      return text;
    };
  }

  // Nearly all who share a text want it at once, so to forget everything now and then costs little.
  private keep(value: object, operation: string, text: string): void {
    this.characters += operation.length + text.length;
    if (this.characters > KEPT_CHARACTERS) [this.texts, this.characters] = [new WeakMap(), 0];
    this.texts.set(value, (this.texts.get(value) ?? new Map<string, string>()).set(operation, text));
  }
}
