import type { KeyboardEvent } from 'react';

const HEADINGS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Moves the focus from a player to the nearest one in the direction of an arrow key, on the pitch or the bench. */
export function moveFocusByArrow(event: KeyboardEvent<HTMLElement>): void {
  const heading = HEADINGS[event.key];
  const from = (event.target as HTMLElement).closest('[data-player]');
  if (!heading || !from) return;
  event.preventDefault();
  const [x, y] = centreOf(from);
  let best: { element: HTMLElement; cost: number } | null = null;
  for (const element of event.currentTarget.querySelectorAll<HTMLElement>('[data-player]')) {
    const [otherX, otherY] = centreOf(element);
    const along = (otherX - x) * heading[0] + (otherY - y) * heading[1];
    const across = Math.abs((otherX - x) * heading[1] + (otherY - y) * heading[0]);
    const cost = along + across * 2;
    if (along > 10 && (!best || cost < best.cost)) best = { element, cost };
  }
  best?.element.focus();
}
