import { expect, test } from 'vitest';
import { leagueOfTwo } from '../../server/competitions/leagues/testing/league-of-two.ts';
import { describeInChromium } from '../testing/chromium.ts';
import { audit, button, eventually, see } from '../testing/page-actions.ts';
import { PHONE, setUpSite } from '../testing/site.ts';

describeInChromium('sharing a picture', () => {
  const site = setUpSite();

  test('a table is saved and copied over plain HTTP, and a result goes to the share menu as a file', async () => {
    const { ann, id, view, ready } = await leagueOfTwo(site.url);
    await ready(0);
    await eventually(async () => (await view()).round).toBe(1);

    const plain = await site.visitor({ ...PHONE, locale: 'es' }, ann.token);
    await plain.goto(`/league/${id}`);
    site.allowError(/ERR_FAILED/);
    await plain.route('**/picture.png?*', (route) => route.abort());
    await button(plain, 'Compartir la clasificación').click();
    await plain.getByRole('dialog').getByRole('alert').waitFor();
    await plain.unrouteAll();
    await button(plain, 'Reintentar').click();
    expect(await plain.getByLabel('Texto y enlace').inputValue()).toMatch(
      /Tras la jornada 1\n1\. .*season=1&round=0&lang=es$/s,
    );
    await eventually(() =>
      plain
        .getByRole('dialog')
        .getByRole('img')
        .evaluate((image) => image.naturalWidth),
    ).toBe(1200);
    await audit(plain);
    await button(plain, 'Copiar texto').click();
    await see(plain, 'Copiado');
    const saved = plain.waitForEvent('download');
    await plain.getByRole('link', { name: 'Guardar imagen' }).click();
    expect((await saved).suggestedFilename()).toBe('Thursdays-Temporada-1-Tras-la-jornada-1.png');

    const secure = await site.visitor({ ...PHONE, baseURL: site.url });
    await secure.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files: [file] }) =>
        void Object.assign(window, { sent: [text, file.type, file.size > 0] });
    });
    await secure.goto(`/match/${(await view()).fixtures[0].matchId}`);
    await button(secure, 'Share').click();
    await button(secure, 'Share picture').click();
    await eventually(() => secure.evaluate('window.sent')).toEqual([
      expect.stringMatching(/xG.*\n.*\/match\//),
      'image/png',
      true,
    ]);
  });
});
