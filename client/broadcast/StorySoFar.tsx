import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatTime } from '../../shared/view/clock.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { IconButton } from '../ui/Button.tsx';
import { EventMark } from './EventMark.tsx';
import { chaptersOf, gistOf } from './story-so-far.ts';
import './story-so-far.css';

/** For someone who has missed the start. */
export function StorySoFar({ report, onClose }: { report: Report; onClose: () => void }): ReactElement {
  return (
    <section className="card story-so-far">
      <h2 className="eyebrow">The story so far</h2>
      <IconButton size="small" icon={X} label="Close the story so far" onClick={onClose} />
      <p>{gistOf(report)}</p>
      <ol>
        {chaptersOf(report).map(({ event, side, words }) => (
          <li key={event.seq} data-side={side}>
            <EventMark event={event} /> <span className="soft">{formatTime(event)}’</span> {words}
          </li>
        ))}
      </ol>
    </section>
  );
}
