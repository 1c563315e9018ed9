import { area } from '../area.ts';

export const t = area('aftermath', {
  rematch: 'Rematch',
  accept: 'Accept the rematch',
  withdraw: 'Withdraw the offer',
  goToRematch: 'Go to the rematch',
  theyOffer: 'Your opponent wants a rematch.',
  waiting: 'Rematch offered. Waiting for their answer…',
  theyLeft: 'Your opponent has left. Your offer stands while you stay on this page.',
  backToCup: 'Back to the cup',
  play: 'Play a match',
  replay: 'Watch the replay',
  club: 'Your club',
  backToLeague: 'Back to the league',
});
