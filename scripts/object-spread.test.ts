import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { objectSpread } from './object-spread.ts';

test('an object that starts with a spread starts empty instead, and holds what it did', async () => {
  const source = `export function copies(old) {
    const { a, ...rest } = old;
    return [{ ...old, b: { ...rest, c: '{ ...text }' } }, { a: 0, ...rest }, [...Object.keys(old)]];
  }`;
  const file = { name: 'file', resolveId: (id) => id, load: () => source };
  const { output } = await (await rolldown({ input: 'file', plugins: [file, objectSpread] })).generate({});
  const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
  const [before, after] = await Promise.all([source, output[0].code].map(load));
  const old = JSON.parse('{"a": 1, "b": 2, "__proto__": {"c": 3}}');
  expect(JSON.stringify(after.copies(old))).toBe(JSON.stringify(before.copies(old)));
  expect(output[0].code.match(/\.\.\.null/g)).toHaveLength(2);
});
