import { unescape as percentDecode } from 'node:querystring';
import express, { type Request, type Response, type Router } from 'express';
import { t } from '../../../shared/languages/en/gate.ts';
import { RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import { PASSCODE_HEADER } from '../../../shared/protocol/limits.ts';
import type { PeerClient } from '../../ownership/peer-client.ts';
import { derive, sameCode } from '../../platform/crypto.ts';
import { languageOf } from '../../platform/languages.ts';
import type { Limits } from '../../platform/limits.ts';
import type { Settings } from '../../platform/settings.ts';
import { hasCalendarKey } from './calendar-link.ts';
import { cookieIn, cookieOptions } from './cookies.ts';
import { APP_FILES, PREVIEW_IMAGE } from './page.ts';
import { sendPlainPage } from './plain-page.ts';
import { addressOf } from './serve-route.ts';

const COOKIE = 'dugout-pass';
const MAX_FORM_BYTES = 4096;
const PROBLEMS = ['wrong', 'wait'] as const;
const PROBLEM_PARAMETER = 'passcode-problem';
const EARLIER_PROBLEM = new RegExp(`[?&]${PROBLEM_PARAMETER}=\\w+$`);

type Problem = (typeof PROBLEMS)[number];

export interface PasscodeDeps {
  limits: Limits;
  peerClient: PeerClient;
  settings: Settings;
  secret: string;
}

/** It posts to its own address, so that an invite or any other link still leads where it did. */
function showGate(request: Request, response: Response): void {
  const language = languageOf(request);
  const words = t.in(language);
  const problem = PROBLEMS.find((each) => each === request.query[PROBLEM_PARAMETER]);
  const why = words(cookieIn(request, COOKIE) ? 'changed' : 'private');
  const form = `<p>${why}</p><form method="post"><label for="passcode">${words('passcode')}</label>
<input id="passcode" name="passcode" type="password" required autofocus><button>${words('enter')}</button>
<p role="alert">${problem ? words(problem) : ''}</p></form>`;
  sendPlainPage(response, problem === 'wait' ? 429 : 403, language, form);
}

/** Every try ends in a redirect, so that Back and Reload never ask to send the form again. */
function addressAfter({ originalUrl }: Request, problem: Problem | null): string {
  // One slash, or the address would name another host.
  const address = originalUrl.replace(/^[/\\]*/, '/').replace(EARLIER_PROBLEM, '');
  return problem ? `${address}${address.includes('?') ? '&' : '?'}${PROBLEM_PARAMETER}=${problem}` : address;
}

/** A browser gives the passcode once, for a cookie. A bot sends it in a header. A socket needs a seat, so needs it too. */
export function requirePasscode(deps: PasscodeDeps, passcode: string): Router {
  const pass = derive(deps.secret, 'passcode', passcode);
  const hasPass = (request: Request): boolean => sameCode(cookieIn(request, COOKIE) ?? '', pass);
  const isRight = (request: Request, given: string): Promise<boolean> =>
    deps.limits.guess('passcodes', addressOf(request), sameCode(given.trim().normalize(), passcode.normalize()));

  const router = express.Router();
  router.use('/api', async (request, _, next) => {
    const given = request.get(PASSCODE_HEADER);
    if (hasPass(request) || deps.peerClient.isFromPeer(request) || hasCalendarKey(deps, request)) return next('router');
    if (given !== undefined && (await isRight(request, percentDecode(given)))) return next('router');
    // Not 401, which tells a page to forget its token.
    throw cookieIn(request, COOKIE) ? refuse('passcode.changed') : refuse('passcode', { header: PASSCODE_HEADER });
  });
  router.post(/^/, express.urlencoded({ limit: MAX_FORM_BYTES }), async (request, response) => {
    let problem: Problem | null;
    try {
      problem = (await isRight(request, String(request.body?.passcode ?? ''))) ? null : 'wrong';
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      problem = 'wait';
    }
    if (!problem)
      response.cookie(COOKIE, pass, { ...cookieOptions(request, deps.settings.publicUrl), sameSite: 'lax' });
    response.redirect(303, addressAfter(request, problem));
  });
  router.use((request, response, next) => {
    const isPublic = request.path === PREVIEW_IMAGE || APP_FILES.test(request.path);
    if (!hasPass(request)) return isPublic ? next() : showGate(request, response);
    // Back leads to the address of a wrong try, which must not end up in a link that is shared.
    return EARLIER_PROBLEM.test(request.originalUrl) ? response.redirect(303, addressAfter(request, null)) : next();
  });
  return router;
}
