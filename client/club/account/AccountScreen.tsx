import { KeyRound, LogOut } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../shared/languages/en/account.ts';
import type { Account } from '../../../shared/protocol/accounts.ts';
import type { ClubDetails } from '../../../shared/protocol/club.ts';
import type { DugoutError } from '../../connection/index.ts';
import type { SendOnce } from '../../hooks/lost-answer.ts';
import { isUnanswered, sendRepeatable } from '../../hooks/lost-answer.ts';
import { useAction, useLoaded } from '../../hooks/requests.ts';
import { useTitle } from '../../hooks/title.ts';
import { rich } from '../../languages/rich.ts';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Loading, LoadProblem, Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { clubApi } from '../details.ts';
import { Form, PasswordField, type Typed, UsernameField } from './Form.tsx';
import { giveUpToken } from './give-up-token.ts';
import { OwnData } from './OwnData.tsx';

function Claim({ clubName, onClaimed }: { clubName: string; onClaimed: () => void }): ReactElement {
  async function claim({ username, password }: Typed, sendOnce: SendOnce): Promise<void> {
    await sendOnce(
      () => clubApi.claim(username, password),
      async () => {
        const account = await clubApi.account();
        return account.username !== null && account;
      },
    );
    onClaimed();
  }

  return (
    <section className="card stack">
      <h2>{t('claim.title')}</h2>
      <p>{t('claim.text', { club: clubName })}</p>
      <Form action={t('claim.action')} onSubmit={claim}>
        <UsernameField />
        <PasswordField label={t('password')} fresh />
      </Form>
      <p className="soft">{rich(t, 'claim.before', {}, { link: <Link href="/club/sign-in" /> })}</p>
    </section>
  );
}

function SignedIn({ username }: { username: string }): ReactElement {
  const [changing, setChanging] = useState(false);
  const isInDoubt = useRef(false);
  const { busy, problem, run, sendOnce } = useAction();

  async function change({ current, password }: Typed): Promise<void> {
    await sendRepeatable(() =>
      clubApi.changePassword(current, password).catch((error: DugoutError) => {
        // A try whose answer was lost may have made the new password the current one.
        if (isInDoubt.current && error.code === 'bad-password') return clubApi.changePassword(password, password);
        isInDoubt.current ||= isUnanswered(error);
        throw error;
      }),
    );
    isInDoubt.current = false;
    setChanging(false);
    toast(t('password.changed'), 'good');
  }

  return (
    <section className="card stack">
      <h2>{t('safe.title')}</h2>
      <p>{rich(t, 'safe.text', { username }, { b: <b /> })}</p>
      <div className="row">
        <Button icon={KeyRound} onClick={() => setChanging(true)}>
          {t('password.change')}
        </Button>
        <Button icon={LogOut} disabled={busy} onClick={() => run(() => giveUpToken(sendOnce, () => clubApi.signOut()))}>
          {t('signOut')}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {changing && (
        <Sheet title={t('password.change')} onClose={() => setChanging(false)}>
          <Form action={t('password.confirm')} onSubmit={change}>
            <p>{t('password.others')}</p>
            <PasswordField label={t('password.current')} name="current" />
            <PasswordField label={t('password.new')} fresh />
          </Form>
        </Sheet>
      )}
    </section>
  );
}

function loadAccount(): Promise<Account> {
  return clubApi.account();
}

export function AccountScreen({ club: { identity } }: { club: ClubDetails }): ReactElement {
  const { data, error, reload } = useLoaded(loadAccount);
  useTitle(t('title'));
  if (!data) return error ? <LoadProblem error={error} retry={reload} /> : <Loading />;
  return (
    <div className="columns">
      {data.username ? <SignedIn username={data.username} /> : <Claim clubName={identity.name} onClaimed={reload} />}
      <OwnData clubName={identity.name} claimed={data.username !== null} />
    </div>
  );
}
