import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { recogniseGuest } from './shell/guest.ts';
import { reloadAfterUpgrade } from './shell/upgrade.ts';

reloadAfterUpgrade();
recogniseGuest();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
