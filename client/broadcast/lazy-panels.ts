import { lazy } from '../languages/lazy.ts';

const loadPanels = (): Promise<typeof import('./Panels.tsx')> => import('./Panels.tsx');

export const preloadPanels = async (): Promise<void> => (await loadPanels()).preloadWorker();

export const StatsPanel = lazy(async () => ({ default: (await loadPanels()).StatsPanel }));
export const PlayersPanel = lazy(async () => ({ default: (await loadPanels()).PlayersPanel }));
