import { dirname, relative, resolve, sep } from 'node:path';

/**
 * An ESLint rule: a file may import only project files whose paths start with one of `allowed` and, if `packages` is
 * given, only those packages. Unlike `no-restricted-imports`, it resolves the path, and sees `import()`.
 */
export const allowedImports = {
  meta: { schema: false },
  create(context) {
    const [{ allowed, packages }] = context.options;
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const isFile = source.value.startsWith('.');
      const target = isFile
        ? relative(context.cwd, resolve(dirname(context.filename), source.value)).replaceAll(sep, '/')
        : source.value;
      const choices = isFile ? allowed : packages;
      if (choices && !choices.some((start) => target.startsWith(start)))
        context.report({
          node: source,
          message: `This file may not import ${target}, only: ${choices.join(', ')}.`,
        });
    };
    const kinds = [
      'ImportDeclaration',
      'ImportExpression',
      'ExportNamedDeclaration',
      'ExportAllDeclaration',
      'TSImportType',
    ];
    return Object.fromEntries(kinds.map((kind) => [kind, check]));
  },
};
