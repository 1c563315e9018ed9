import { expect, onTestFinished, test } from 'vitest';
import { startHttpsProxy } from '../../server/testing/https-proxy.ts';
import { guest } from '../../server/testing/players.ts';
import { ClubOffice } from '../connection/club.ts';
import { Dugout } from '../connection/index.ts';
import { describeInChromium, HOME_NETWORK_HOST } from '../testing/chromium.ts';
import { audit, button, hasFocus, loseNextAnswer, see } from '../testing/page-actions.ts';
import { LAPTOP, PHONE, setUpSite } from '../testing/site.ts';

const PASSWORD = 'four four two';

describeInChromium('accounts', () => {
  const environment: Record<string, string> = {};
  const site = setUpSite({ environment });

  async function restartWith(settings: Record<string, string>) {
    await site.crash();
    Object.assign(environment, settings);
    await site.restart();
  }

  test('a page in a match says that it was signed out, and signing in leads back to the match', async () => {
    site.allowError(/status of 40[013]|ERR_FAILED/);
    const owner = await guest(site.url);
    const office = new ClubOffice(owner);
    await office.claim('ana', PASSWORD);
    const { id } = await owner.createMatch({ opponent: 'ai' });
    const { token } = await new ClubOffice(new Dugout(site.url)).signIn('ana', PASSWORD);
    const phone = await site.visitor({ ...PHONE, locale: 'es-ES' }, token);
    const seated = phone.waitForEvent('websocket');
    await phone.goto(`/match/${id}.`);
    await (await seated).waitForEvent('framereceived');
    await office.changePassword(PASSWORD, 'another password');
    await see(phone, 'Se ha cerrado tu sesión.');
    await audit(phone);
    expect(await phone.locator('.top-bar nav').evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
    await phone.getByRole('link', { name: 'Iniciar sesión' }).click();
    await phone.getByLabel('Nombre de usuario').fill('ana');
    await phone.getByLabel('Contraseña').fill('another password');
    await button(phone, 'Iniciar sesión').click();
    await phone.waitForURL(`**/match/${id}`);
    expect(await phone.getByText('Se ha cerrado tu sesión.').count()).toBe(0);

    await phone.goto('/club/account');
    await phone.locator('.columns .card button').first().click();
    await phone.locator('[name=current]').fill('another password');
    await phone.locator('[name=password]').fill(PASSWORD);
    await loseNextAnswer(phone, 'POST', /password$/);
    await phone.keyboard.press('Enter');
    await phone.locator('.toasts .good').waitFor();
    await new ClubOffice(new Dugout(site.url)).signIn('ana', PASSWORD);
  });

  test('a new carry link works where an old one failed, and a club outlives erased storage until it is deleted', async () => {
    site.allowError(/status of 40[013]|ERR_FAILED/);
    const owner = await guest(site.url);
    const { club } = await owner.me();
    const page = await site.visitor(LAPTOP);
    await page.goto('/carry#expired');
    await button(page, 'Continue here').click();
    await see(page, 'has expired');
    await page.goto(`/carry#${(await owner.createCarryLink()).code}`);
    await page.getByText('has expired').waitFor({ state: 'detached' });
    await button(page, 'Continue here').press('Enter');
    await button(page, 'Ann Settings').waitFor();

    await page.evaluate('localStorage.clear()');
    await page.goto('/club/account');
    await see(page, club.name);
    await page.getByLabel('Username').fill('a');
    await button(page, 'Claim my club').press('Enter');
    await see(page, /^A username has from 3 to 30 characters.$/);
    await hasFocus(button(page, 'Claim my club'));

    await loseNextAnswer(page, 'POST', '**/api/account/delete');
    await button(page, 'Delete account').click();
    await button(page, 'Delete for good').click();
    await see(page, 'Your account and club are deleted.');
    await page.reload();
    await button(page, 'Found a club').waitFor();
    expect([await page.context().cookies(), await page.getByText('signed out').count()]).toEqual([[], 0]);
  });

  test('behind an HTTPS proxy, the passcode is asked for once, and again when it has changed', async () => {
    // Once the passcode has changed, a style sheet that the page fetches in the background gets the form instead.
    site.allowError(/status of 403|ERR_|WebSocket|Refused to apply style/);
    const proxy = await startHttpsProxy(Number(new URL(site.url).port));
    onTestFinished(proxy.close);
    const baseURL = `https://${HOME_NETWORK_HOST}:${proxy.port}`;
    const owner = await guest(site.url);
    const { id } = await owner.createMatch({ opponent: 'ai' });
    const { code } = await owner.createCarryLink();
    await restartWith({ DUGOUT_HOSTS: '', DUGOUT_PUBLIC_URL: baseURL, DUGOUT_PROXIES: '1', DUGOUT_PASSCODE: 'first' });
    onTestFinished(() => restartWith({ DUGOUT_PASSCODE: '' }));
    const page = await site.visitor({ ...PHONE, baseURL, ignoreHTTPSErrors: true, locale: 'pt-BR' });
    async function enter(passcode: string) {
      await page.getByLabel('Código de acesso').fill(passcode);
      await page.keyboard.press('Enter');
    }

    await page.goto(`/carry#${code}`);
    await enter('frist');
    await see(page, 'Esse não é o código');
    await audit(page);
    await enter('first');
    await button(page, 'Continuar aqui').waitFor();
    await page.goBack();
    await button(page, 'Continuar aqui').click();
    await button(page, 'Configurações').waitFor();
    await page.waitForURL(`${baseURL}/`);
    expect(await page.context().cookies()).toMatchObject(Array(2).fill({ secure: true, httpOnly: true }));

    await page.evaluate('localStorage.clear()');
    const seated = page.waitForEvent('websocket');
    await page.goto(`/match/${id}`);
    await (await seated).waitForEvent('framereceived');
    expect(await page.evaluate('localStorage["dugout.token"]')).toMatch(/^"\w+"$/);

    await restartWith({ DUGOUT_PASSCODE: 'second' });
    const seatedAgain = enter('second').then(() => page.waitForEvent('websocket'));
    await (await seatedAgain).waitForEvent('framereceived');
    expect(page.url()).toBe(`${baseURL}/match/${id}`);
  });
});
