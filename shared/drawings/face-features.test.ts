import { expect, test } from 'vitest';
import { featuresOf } from './face-features.ts';

const faces = Array.from({ length: 200 }, (_, face) => ({ id: 'p1', face, nationality: 'GB' }));

test('a player keeps his looks as he ages, and only the old are grey or bald', () => {
  for (const player of faces) {
    const [young, old] = [17, 38].map((age) => featuresOf({ ...player, age }));
    expect(old).toMatchObject({ skin: young.skin, eyes: young.eyes, hair: young.hair, shape: young.shape });
    expect(young).toMatchObject({ wear: 0, beard: 'none', style: expect.not.stringMatching('bald') });
    expect(old.wear).toBeGreaterThan(0);
  }
});

test('a face follows its number to another club, and no two numbers give the same face', () => {
  expect(featuresOf({ ...faces[0], id: 'p2', age: 25 })).toEqual(featuresOf({ ...faces[0], age: 25 }));
  expect(new Set(faces.map((player) => JSON.stringify(featuresOf({ ...player, age: 25 })))).size).toBe(faces.length);
});
