import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

/**
 * Starts each `{ ...old, change }` as an empty object, which means the same.
 *
 * V8 gives an object that starts with a spread a hidden class of its own, for each place in the code and each class that
 * is copied there. Data that is changed by copying soon has dozens, and every read of it takes the slow path. Objects that
 * are filled in from empty share one class for the same keys.
 */
export const objectSpread: Plugin = {
  name: 'object spread',
  // In any earlier hook, the removal of dead code would undo it.
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue;
      const { code } = file;
      const starts: number[] = [];
      new Visitor({
        ObjectExpression({ properties: [first] }) {
          if (first?.type === 'SpreadElement') starts.push(first.start);
        },
      }).visit(this.parse(code));
      file.code = [0, ...starts].map((from, at) => code.slice(from, starts[at])).join('...null, ');
    }
  },
};
