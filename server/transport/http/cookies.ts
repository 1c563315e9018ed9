import type { CookieOptions, Request } from 'express';
import { DAY_MS } from '../../../shared/durations.ts';
import type { Call } from './route.ts';

/** The longest that browsers keep a cookie. */
const COOKIE_MS = 400 * DAY_MS;
/** The one route that reads the token's cookie, and so the only one that a browser sends it to. */
const RESUME_PATH = '/api/account/resume';

/** For the server's own cookies, whose values are letters and digits. */
export function cookieIn({ headers }: Request, name: string): string | undefined {
  return headers.cookie?.match(new RegExp(`(?:^|; *)${name}=(\\w+)`))?.[1];
}

/** `origin` is the server's in links. Over plain HTTP, as on a home network, a browser would drop a secure cookie. */
export function cookieOptions(request: Request, origin: string | null): CookieOptions {
  const secure = request.get('x-forwarded-proto')?.startsWith('https') || origin === `https://${request.host}`;
  return { httpOnly: true, secure, maxAge: COOKIE_MS };
}

/** Cookies ignore ports, so two servers on one machine would otherwise overwrite each other's. */
function tokenCookieName({ host }: Request): string {
  return `dugout-token${host.match(/:\d+$/)?.[0].replace(':', '-') ?? ''}`;
}

type CookieCall = Pick<Call, 'request' | 'response' | 'origin'>;

function tokenCookieOptions({ request, origin }: CookieCall): CookieOptions {
  return { ...cookieOptions(request, origin), sameSite: 'strict', path: RESUME_PATH };
}

/** Safari erases what a page stored after a week without a visit, but keeps a cookie that the server set. */
export function rememberToken(call: CookieCall, token: string): void {
  call.response.cookie(tokenCookieName(call.request), token, tokenCookieOptions(call));
}

export function rememberedToken({ request }: CookieCall): string | undefined {
  return cookieIn(request, tokenCookieName(request));
}

export function forgetToken(call: CookieCall): void {
  call.response.clearCookie(tokenCookieName(call.request), tokenCookieOptions(call));
}
