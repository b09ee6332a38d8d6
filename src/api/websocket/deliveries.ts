import { execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { resultText } from '../errors.js';

const KEPT_CHARACTERS = 4_000_000;

/** A promise only if a field under the subscription is asynchronous. */
type Eventual<Value> = Value | Promise<Value>;
/** A result with errors is not yet text, as each subscriber's has their own request's id. */
type Shared = string | ExecutionResult;

/** Executes a subscription's selection once for all subscribers who sent the same operation. */
export class Deliveries {
  /** By the value that an iterator gave, and then by the operation. */
  private texts = new WeakMap<object, Map<string, Eventual<Shared>>>();
  private characters = 0;

  /**
   * Gives a function from an iterator's value to the text that is sent. The text is shared, so no field may depend on
   * who asks: the context is emptied. It cannot be replaced, as Nest knows a live subscription by that very object.
   */
  writerFor(
    args: ExecutionArgs & { contextValue: object },
    query: string,
    requestId: string,
  ): (value: object) => Eventual<string> {
    for (const key of Object.keys(args.contextValue)) Reflect.deleteProperty(args.contextValue, key);
    const operation = JSON.stringify([args.operationName, args.variableValues, query]);
    const write = (result: ExecutionResult): Shared => {
      const text = JSON.stringify(result);
      this.characters += operation.length + text.length;
      return result.errors ? result : text;
    };
    const sharedFor = (value: object): Eventual<Shared> => {
      const known = this.texts.get(value)?.get(operation);
      if (known !== undefined) return known;
      const result = execute({ rootValue: value, ...args });
      const text = 'then' in result ? result.then(write) : write(result);
      // Nearly all who share a text want it at once, so to forget everything now and then costs little.
      if (this.characters > KEPT_CHARACTERS) [this.texts, this.characters] = [new WeakMap(), 0];
      this.texts.set(
        value,
        (this.texts.get(value) ?? new Map<string, Eventual<Shared>>()).set(operation, text),
      );
      return text;
    };
    const ownText = (shared: Shared): string =>
      typeof shared === 'string' ? shared : resultText(shared, requestId);
    return (value) => {
      const shared = sharedFor(value);
      return typeof shared !== 'string' && 'then' in shared ? shared.then(ownText) : ownText(shared);
    };
  }
}
