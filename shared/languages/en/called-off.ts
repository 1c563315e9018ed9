import { area } from '../area.ts';

export const t = area('called-off', {
  title: 'Called off',
  declined: 'Challenge declined',
  searchOver: 'No longer looking',
  moving: 'Taking you to your opponent…',
  again: 'Find another opponent',
});
