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

/** There only during a drag: each one that registers has every player drawn again. */
function DropArea({ id }: { id: string }): ReactElement {
  return <span ref={useDroppable({ id }).setNodeRef} className="tactics-drop-area" />;
}

/** A player who can be dragged onto another, or picked by tap or key. */
export function Movable({ id, label, className, picking, style, children }: MovableProps): ReactElement {
  const { active, over, transform, isDragging, listeners, setNodeRef } = useDraggable({ id });
  const state = isDragging ? 'dragged' : over?.id === id ? 'targeted' : '';
  return (
    <button
      type="button"
      ref={setNodeRef}
      className={`tactics-movable ${className} ${state}`}
      style={transform ? { ...style, transform: `translate(${transform.x}px, ${transform.y}px)` } : style}
      data-player={id}
      aria-pressed={picking.picked === id}
      onClick={({ currentTarget }) => {
        picking.pick(id);
        // Clear of the tray that is about to rise at the foot of the board.
        if (picking.picked === null) currentTarget.scrollIntoView({ block: 'nearest' });
      }}
      {...listeners}
    >
      <span className="visually-hidden">{label}</span>
      <span className="tactics-face" aria-hidden="true">
        {children}
      </span>
      {active && !isDragging && <DropArea id={id} />}
    </button>
  );
}
