import { area } from '../area.ts';

export const t = area('decisions', {
  title: 'To decide this round',
  cash: '{cash, number} to spend',
  none: 'Nothing needs you. Your club earns again when the round ends.',
  'reason.offer': 'Accept it or turn it down.',
  'reason.vote': 'It is between {name} and {other}, and is lopsided.',
  'title.opened': 'The bids are open',
  'reason.opened': 'You won {won, number} of {bids, number}.',
  'title.sealed': '{bids, plural, one {# sealed bid} other {# sealed bids}}',
  'reason.sealed': 'You can change your mind until the round ends.',
  'title.rest': 'Rest {name}?',
  'reason.rest':
    'His fitness is {fitness, number, percent}.{others, plural, =0 {} one { # more is tired.} other { # more are tired.}}',
  'title.renew': 'Renew {name}?',
  'reason.renew':
    '{others, plural, =0 {His contract ends} one {His contract and another end} other {His contract and # more end}} this season.',
  'title.bid': 'Bid for {name}?',
  'reason.bid': 'Rated {rating, number, ::.0}, where your best is {rival, number, ::.0}. From {price, number}.',
  'title.train': 'Train {name}?',
  'title.recruit': 'Sign {name} from the academy?',
  'reason.promise': 'Aged {age, number}, rated {rating, number, ::.0}, potential {potential}.',
  'title.build': '{name}: build level {level}?',
  'reason.build': 'You can afford it now.',
});
