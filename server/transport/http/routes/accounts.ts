import type { ACCOUNT_ENDPOINTS } from '../../../../shared/protocol/api/accounts.ts';
import { checkNotPlaying, deleteAccount } from '../../../accounts/deletion.ts';
import { type AccountExportDeps, exportAccount } from '../../../accounts/export.ts';
import { claim, claimedLogin, confirmPassword, findLogin, signIn, usernameOf } from '../../../identity/logins.ts';
import type { Accounts } from '../../../identity/managers.ts';
import { replacePassword } from '../../../identity/passwords.ts';
import type { TokenWatch } from '../../../identity/token-watch.ts';
import { hashOfToken, withdrawToken } from '../../../identity/tokens.ts';
import type { Limits } from '../../../platform/limits.ts';
import { forgetToken, rememberedToken, rememberToken } from '../cookies.ts';
import { DONE, type Routes } from '../route.ts';
import { tokenOf } from '../serve-route.ts';

export interface AccountRouteDeps extends AccountExportDeps {
  accounts: Accounts;
  tokenWatch: TokenWatch;
  limits: Limits;
}

export function accountRoutes(deps: AccountRouteDeps): Routes<typeof ACCOUNT_ENDPOINTS> {
  return {
    'GET /api/account': async ({ manager }) => ({ username: await usernameOf(deps.db, manager.id) }),

    'POST /api/account/claim': async ({ manager, address, body: { username, password } }) => {
      await deps.limits.spend('signIns', address);
      await claim(deps.db, manager.id, username, password);
      return { username };
    },

    'POST /api/account/sign-in': async (call) => {
      const { address } = call;
      const { username, password } = call.body;
      await deps.limits.spend('signIns', address);
      // By address too, so that a stranger's guesses cannot lock the owner out.
      await deps.limits.spend('passwords', `${address} ${username}`);
      const credentials = await signIn(deps.db, username, password, deps.clock.date());
      rememberToken(call, credentials.token);
      return credentials;
    },

    'POST /api/account/resume': async (call) => {
      const token = rememberedToken(call);
      if (!token) return { credentials: null };
      const manager = await deps.accounts.managerFor(token);
      if (!manager) forgetToken(call);
      return { credentials: manager && { token, managerId: manager.id } };
    },

    'POST /api/account/sign-out': async (call) => {
      await claimedLogin(deps.db, call.manager.id);
      await withdrawToken(deps.db, hashOfToken(tokenOf(call.request)));
      await deps.tokenWatch.announce();
      forgetToken(call);
      return DONE;
    },

    'POST /api/account/password': async ({ manager, tokenHash, body }) => {
      await confirmPassword(deps.limits, await claimedLogin(deps.db, manager.id), body.current);
      await replacePassword(deps.db, manager.id, body.password, tokenHash);
      await deps.tokenWatch.announce();
      return DONE;
    },

    'GET /api/account/export': async ({ manager, origin, response }) => {
      await deps.limits.spend('exports', manager.id);
      response.type('json');
      for await (const piece of exportAccount(deps, manager, origin)) {
        if (response.closed) return;
        response.write(piece);
      }
      response.end();
    },

    'POST /api/account/delete': async (call) => {
      const { manager, body } = call;
      const login = await findLogin(deps.db, 'manager_id', manager.id);
      if (login) await confirmPassword(deps.limits, login, body.password ?? '');
      await checkNotPlaying(deps.db, manager.id);
      await deleteAccount(deps.db, manager.id, deps.clock.date(), deps.yieldTurn);
      await deps.tokenWatch.announce();
      forgetToken(call);
      return DONE;
    },
  };
}
