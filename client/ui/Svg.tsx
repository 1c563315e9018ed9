import { type ComponentProps, Fragment, type ReactElement, useId } from 'react';
import type { Drawing } from '../../shared/drawings/drawing.ts';

/** Hidden from screen readers: a name always stands beside it. */
export function Svg({ drawing, ...rest }: { drawing: Drawing } & ComponentProps<'svg'>): ReactElement {
  const id = useId();
  return (
    <svg
      viewBox={drawing.box.join(' ')}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      {...rest}
    >
      {drawing.shapes.map(({ clip, across, ...path }, index) => (
        <Fragment key={index}>
          {clip && (
            <clipPath id={id + index}>
              <path d={clip} />
            </clipPath>
          )}
          <path
            {...path}
            clipPath={clip && `url(#${id + index})`}
            transform={across && `matrix(${across[0]} 0 0 1 ${across[1]} 0)`}
          />
        </Fragment>
      ))}
    </svg>
  );
}
