import { whenOnline } from './hooks/load-queue.ts';
import { keepFocus } from './ui/keep-focus.ts';
import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { keepInstallOffer } from './app/installing.ts';
import { startLanguage } from './languages/choice.ts';
import { App } from './shell/App.tsx';
import { dugout, recogniseGuest } from './shell/guest.ts';
import { watchServer } from './shell/server-watch.ts';
import { ignoreDoubleTaps } from './ui/double-tap.ts';

const RELOAD_AFTER_MS = 5000;

ignoreDoubleTaps();
keepFocus();
watchServer();
keepInstallOffer();
Promise.all([recogniseGuest(), startLanguage()]).then(
  () => {
    dugout.followEarly();
    createRoot(document.getElementById('root') as HTMLElement).render(<App />);
  },
  // Without its messages the page has no words with which to ask for a reload.
  () => setTimeout(() => whenOnline().then(() => location.reload()), RELOAD_AFTER_MS),
);
