import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { keepInstallOffer } from './app/installing.ts';
import { startLanguage } from './languages/choice.ts';
import { App } from './shell/App.tsx';
import { recogniseGuest } from './shell/guest.ts';
import { watchServer } from './shell/server-watch.ts';
import { ignoreDoubleTaps } from './ui/double-tap.ts';

ignoreDoubleTaps();
watchServer();
keepInstallOffer();
Promise.all([recogniseGuest(), startLanguage()]).then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(<App />),
);
