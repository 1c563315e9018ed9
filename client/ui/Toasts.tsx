import { type ReactElement, type RefObject, useEffect } from 'react';
import { describeFailure } from '../hooks/lost-answer.ts';
import { createStore, useStore } from '../hooks/store.ts';
import { unbroken } from './unbroken.tsx';
import './toasts.css';

interface Toast {
  id: number;
  text: string;
  tone: 'good' | 'bad' | 'plain';
  /** A sheet hides the rest of the page from a screen reader, so a toast goes in the one that is open. */
  sheet: Element | null;
}

const SHOWN_MS = 4500;
/** A sheet often closes with the toast, and a screen reader must have the page back before the words arrive. */
const SHEET_CLOSES_MS = 150;
const MOST_AT_ONCE = 2;
const toasts = createStore<Toast[]>([]);
let count = 0;

export function topSheet(): Element | null {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? null;
}

function show(text: string, tone: Toast['tone']): void {
  const id = ++count;
  toasts.set([...toasts.get(), { id, text, tone, sheet: topSheet() }].slice(-MOST_AT_ONCE));
  setTimeout(() => toasts.set(toasts.get().filter((shown) => shown.id !== id)), SHOWN_MS);
}

export function toast(text: string, tone: Toast['tone'] = 'plain'): void {
  if (topSheet()) setTimeout(show, SHEET_CLOSES_MS, text, tone);
  else show(text, tone);
}

/** For an action with no form of its own in which to say why it failed. */
export function toastFailure(error: Error): void {
  toast(describeFailure(error), 'bad');
}

/** The page's toasts, or those of one sheet. When a sheet closes, the page takes its toasts over. */
export function Toasts({ sheet }: { sheet?: RefObject<Element | null> }): ReactElement {
  const own = useStore(toasts).filter((each) =>
    sheet ? each.sheet?.isConnected && each.sheet === sheet.current : !each.sheet?.isConnected,
  );
  useEffect(() => () => toasts.set([...toasts.get()]), []);
  return (
    <div className="toasts" aria-live="polite">
      {own.map(({ id, text, tone }) => (
        <p key={id} className={`stage ${tone}`}>
          {unbroken(text)}
        </p>
      ))}
    </div>
  );
}
