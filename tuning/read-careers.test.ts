import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { careerTuningSchema } from '../shared/league/tuning.ts';
import { parseYaml } from './read.ts';
import { CAREERS_FILE } from './read-careers.ts';

const text = readFileSync(CAREERS_FILE, 'utf8');

test.each([
  ['longest: 4', 'longest: 2', 'contracts.usual must not be more than contracts.longest'],
  ['tight: 62000', 'tight: 62', 'contracts.wage.least must not be more than any of contracts.cap'],
  ['most: 1.25', 'most: 0.95', 'market.asking.most'],
  ['{ 17: 2, 22: 1 }', '{ 17: 2, 52: 1 }', 'must list no age over 45'],
  ['  yellowsForABan', '\tyellowsForABan', 'The file is not valid YAML'],
])('a file with which a league could not go on is refused: %s as %s', (right, wrong, reason) => {
  expect(() => parseYaml(text.replace(right, wrong), careerTuningSchema, 'The file')).toThrow(reason);
});
