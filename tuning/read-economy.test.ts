import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../server/testing/servers.ts';
import { ECONOMY_FILE, readEconomy } from './read-economy.ts';

const folder = scratchFolder();
afterAll(folder.remove);

function readEdited(edit: (text: string) => string) {
  const file = join(folder.path, 'economy.yaml');
  writeFileSync(file, edit(readFileSync(ECONOMY_FILE, 'utf8')));
  return readEconomy(file);
}

test('the file reads the same as Notepad saves it', () => {
  expect(readEdited((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(readEconomy());
});

test.each([
  ['amount: 1000', 'amount: -1', 'facilities[0].levels[0].amount'],
  ['materials: 50', 'matrials: 50', 'matrials'],
  ['id: workshop', 'id: museum', '"museum" is used twice'],
  ['facility: medical-centre', 'facility: gym', 'no facility "gym"'],
  ['from: 13,', 'from: 16,', 'must start from 1 and rise'],
])('changing %s to %s is refused by name', (right, wrong, named) => {
  expect(() => readEdited((text) => text.replace(right, wrong))).toThrow(named);
});
