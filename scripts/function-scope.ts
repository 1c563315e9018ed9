import type { Plugin } from 'rolldown';

const SHARED_CODE = /[\\/]shared[\\/]/;

/**
 * Moves the code of each chunk that holds game rules into a function, between its imports and its exports.
 *
 * V8 assumes that a module's own names may be assigned again, and checks each one before every call. Names in a
 * function it treats as constants. The engine is many small functions, and this makes it about a tenth faster.
 */
export const functionScope: Plugin = {
  name: 'function scope',
  renderChunk(code, { isEntry, moduleIds, fileName }) {
    if (isEntry || !moduleIds.some((id) => SHARED_CODE.test(id))) return null;
    const text = ({ start, end }: { start: number; end: number }): string => code.slice(start, end);
    const imports: string[] = [];
    const imported: string[] = [];
    const exported: { local: string; name: string }[] = [];
    const assignable = new Set<string>();
    let body = '';
    let copiedTo = 0;
    for (const node of this.parse(code).body) {
      if (node.type === 'VariableDeclaration')
        for (const { id, init } of node.declarations) if (node.kind === 'let' || !init) assignable.add(text(id));
      if (node.type === 'ImportDeclaration') {
        imports.push(text(node));
        imported.push(...node.specifiers.map(({ local }) => local.name));
      } else if (node.type === 'ExportNamedDeclaration')
        exported.push(...node.specifiers.map(({ local, exported }) => ({ local: text(local), name: text(exported) })));
      else continue;
      body += code.slice(copiedTo, node.start);
      copiedTo = node.end;
    }
    const live = exported.find(({ local }) => assignable.has(local));
    if (live) this.error(`${fileName} exports the variable ${live.local}, and other chunks would not see it change.`);
    return [
      ...imports,
      `const [${exported.map((_, index) => `export$${index}`)}] = ((${imported}) => {`,
      body + code.slice(copiedTo),
      `return [${exported.map(({ local }) => local)}];`,
      `})(${imported});`,
      `export { ${exported.map(({ name }, index) => `export$${index} as ${name}`)} };`,
    ].join('\n');
  },
};
