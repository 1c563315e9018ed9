import { useDraggable, useDroppable } from '@dnd-kit/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';

/** Which player is picked up, and how to pick one. Picking a second swaps the two. */
export interface Picking {
  picked: string | null;
  pick: (id: string) => void;
}

interface MovableProps {
  id: string;
  /** All that the face shows in numbers and marks, in words. */
  label: string;
  className: string;
  picking: Picking;
  style?: CSSProperties;
  children: ReactNode;
}

/** A player who can be dragged onto another, or picked by tap or key. */
export function Movable({ id, label, className, picking, style, children }: MovableProps): ReactElement {
  const drag = useDraggable({ id });
  const drop = useDroppable({ id });
  const { transform, isDragging } = drag;
  const state = isDragging ? 'dragged' : drop.isOver ? 'targeted' : '';
  return (
    <button
      type="button"
      ref={(node) => {
        drag.setNodeRef(node);
        drop.setNodeRef(node);
      }}
      className={`tactics-movable ${className} ${state}`}
      style={transform ? { ...style, transform: `translate(${transform.x}px, ${transform.y}px)` } : style}
      data-player={id}
      aria-pressed={picking.picked === id}
      onClick={({ currentTarget }) => {
        picking.pick(id);
        // Clear of the tray that is about to rise at the foot of the board.
        if (picking.picked === null) currentTarget.scrollIntoView({ block: 'nearest' });
      }}
      {...drag.listeners}
    >
      <span className="visually-hidden">{label}</span>
      <span className="tactics-face" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}
