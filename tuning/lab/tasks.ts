export { measureCareer } from './career-figures.ts';
export { manageClub } from './club-managers.ts';
export { playDuels } from './duel.ts';
export { countFixtures, countForecasts, sampleFixtures, samplePlay } from './fixtures.ts';
