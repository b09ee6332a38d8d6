import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema, isObjectType, printSchema, type GraphQLSchema } from 'graphql';
import { applyFieldLimits } from './limits/field-limits.js';

const SOURCE = new URL('../', import.meta.url);

/** The SDL is the `.graphql` files at the top of each folder of `src`. */
export function readTypeDefs(): string {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^[\w-]+[/\\][\w-]+\.graphql$/.test(path))
    .sort()
    .map((path) => readFileSync(new URL(path, SOURCE), 'utf8'))
    .join('\n');
}

/** The whole schema as clients see it. */
export function publicSdl(): string {
  return `${printSchema(applyFieldLimits(inheritDescriptions(buildSchema(readTypeDefs()))))}\n`;
}

/** Gives each field that has no description the one from its interface, so that the text is written once. */
export function inheritDescriptions(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const inherited of type.getInterfaces().flatMap((each) => Object.values(each.getFields()))) {
      const field = type.getFields()[inherited.name];
      if (field) field.description ??= inherited.description;
    }
  }
  return schema;
}
