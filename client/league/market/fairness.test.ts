import { expect, test } from 'vitest';
import { servedLeague } from '../../../server/competitions/leagues/testing/served-league.ts';
import { isLopsided } from './fairness.ts';

test('the form calls a trade fair exactly when the server takes it', async () => {
  const { id, app, managers, clubs } = await servedLeague({ wageCap: 'loose' }, 2);
  const [[ann], [from, to]] = [managers, clubs];
  const market = await app.clubPages.market(id, ann);
  const squad = (await app.clubPages.ownClub(id, ann)).players.filter(({ positions }) => positions[0] !== 'GK');
  squad.sort((a, b) => a.tradePrice - b.tradePrice);
  const verdicts = new Set();
  for (const { id: player, tradePrice: given } of [squad[0], squad[6]]) {
    for (const limit of [market.allowances[0].gain, Math.floor(market.rules.fairGap * given)]) {
      for (const gain of [limit, limit + 1, -limit, -limit - 1]) {
        const cash = -given - gain;
        const offer = app.clubActions.marketDeal(id, ann, { type: 'offer', to, give: [player], take: [], cash });
        const code = await offer.then(
          () => null,
          (error) => error.code,
        );
        expect(code).toBe(isLopsided(market, { from, to, given, taken: 0, cash }) ? 'lopsided' : null);
        verdicts.add(code);
        for (const { id: trade } of (await app.clubPages.market(id, ann)).trades) {
          await app.clubActions.marketDeal(id, ann, { type: 'cancel', trade });
        }
      }
    }
  }
  expect(verdicts.size).toBe(2);
});
