import { expect, test } from 'vitest';
import { unbroken } from './unbroken.tsx';

test('a score and a formation are each kept on one line, and the words round them are left alone', () => {
  const kept = (children) => ({ props: { children, style: { whiteSpace: 'nowrap' } } });
  expect(unbroken('Rovers lead 10–2, in a 4-2-3-1, after 30 minutes')).toMatchObject([
    'Rovers lead ',
    kept('10–2'),
    ', in a ',
    kept('4-2-3-1'),
    ', after 30 minutes',
  ]);
});
