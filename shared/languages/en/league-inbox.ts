import { area } from '../area.ts';

export const t = area('league-inbox', {
  title: 'Word from the market',
  dismiss: 'Got it',
  count: '{count, plural, one {# thing waits} other {# things wait}} for you',
  offer: '{name} offers you a trade',
  vote: 'A trade needs your approval',
  'notice.accepted': '{name} accepted your offer ({players}).',
  'notice.declined': '{name} turned down your offer ({players}).',
  'notice.withdrawn': '{name} withdrew their offer ({players}).',
  'notice.lapsed': 'Time ran out on your trade with {name} ({players}).',
  'notice.off': 'Your trade with {name} could no longer be made ({players}). It cost nothing.',
  'notice.made': 'Your trade with {name} is done ({players}).',
  'notice.sold': 'You have sold {players} to {name}.',
  'notice.bid-dropped': '{name} no longer sells {players} for what you bid. Your bid is dropped, at no cost.',
  'notice.retired': '{players} {count, plural, one {has} other {have}} retired from your squad.',
  'notice.contract-ended':
    '{players} {count, plural, one {has left at the end of his contract} other {have left at the end of their contracts}}.',
});
