import { area } from '../../area.ts';

export const t = area('refusals/market', {
  'not-found.footballer': 'That player is not in this league.',
  'not-for-sale': 'That player is no longer on the market.',
  'own-player': '{name} already plays for you.',
  'bad-price.low': 'A bid for {name} is a whole sum of at least {least, number}.',
  'bad-price.asking': 'You can ask a whole sum from {least, number} to {most, number} for that player.',
  'bad-contract': 'A contract lasts from 1 to {most, number} seasons.',
  'bad-trade.same-club': 'A club cannot trade with itself.',
  'bad-trade.players': 'A trade needs at least one player, and up to {most, number} different ones from each club.',
  'bad-trade.cash': 'The cash in a trade must be a whole sum.',
  'cannot-afford.held': 'Your bids and offers hold {held, number} of your cash, so you need another {lacking, number}.',
  'over-cap':
    'With your bids and offers, that would put your wages {over, number} over the cap of {cap, number} a round.',
  'at-limit.squad-promised': 'A squad has room for {most, number}, counting those for whom you have bid or offered.',
  'at-limit.squad-leaving': 'A squad needs at least {fewest, number} players who are neither listed nor in a trade.',
  'at-limit.bids': 'You can have {most, number} bids at a time. Withdraw one first.',
  'at-limit.deals':
    'Two managers can make {most, plural, one {# deal} other {# deals}} a season, and you have had yours with {club}.',
  'at-limit.offers': 'You can offer {most, number} trades at a time.',
  'at-limit.shortlist': 'A shortlist holds {most, number} players. Take one off first.',
  'at-limit.sessions': '{name} has had all his training sessions for this season.',
  'just-signed': '{name} has only just signed. He can move in {rounds, plural, one {# round} other {# rounds}}.',
  promised: '{name} is already part of a trade.',
  'not-due': '{name} has a contract until season {until, number}, and can renew it only then.',
  'out-of-date.trade':
    'That trade can no longer be made: it was withdrawn, it lapsed, or one of its players has moved.',
  'not-your-trade': 'That trade is not yours to answer.',
  'trade-agreed': 'Both clubs have agreed to that trade, so it stands.',
  'no-vote': 'You have no vote on that trade.',
  'lopsided.gain':
    'That trade favours one club too much, and no other manager is here to approve it. It would be fair if you gave {cash, number} more.',
  'lopsided.loss':
    'That trade favours one club too much, and no other manager is here to approve it. It would be fair if you got {cash, number} more.',
  'lopsided.low':
    'A fair bid for {name} is at least {least, number}. To pay less, offer a trade for the others to approve.',
  'lopsided.high':
    'A fair bid for {name} is at most {most, number}. To pay more, offer a trade for the others to approve.',
  'declined.no-room': '{club} could not make that trade: their cash, wages or squad would not allow it.',
  'declined.unwanted': '{club} have no need of {name}.',
  'declined.price': '{club} would agree for another {more, number} in cash.',
  'taken.player-name': 'This league already has a player called {name}.',
});
