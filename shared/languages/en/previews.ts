import { area } from '../area.ts';

export const t = area('previews', {
  game: 'Live football management between friends.',
  'challenge.title': '{name} challenges you',
  'challenge.text': 'Take on {club}, live. No sign-up.',
  seeking: '{club} are looking for a match',
  fixture: '{home} v {away}',
  watch: 'Watch it live on Dugout.',
  report: 'See the report and the replay.',
  'cup.won': '{club} won {cup}',
  'cup.invited': 'You are invited to manage one of {size, number} clubs, live. No sign-up.',
  'cup.follow': 'Follow it live on Dugout.',
  'league.invited': 'You are invited to manage a club in this league, season after season. No sign-up.',
  'league.follow': 'See the table and the results of season {season}.',
});
