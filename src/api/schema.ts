import { readdirSync, readFileSync } from 'node:fs';
import { isObjectType, type GraphQLSchema } from 'graphql';

const FOLDER = new URL('./schema/', import.meta.url);

export function readTypeDefs(): string {
  return readdirSync(FOLDER)
    .sort()
    .map((file) => readFileSync(new URL(file, FOLDER), 'utf8'))
    .join('\n');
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
