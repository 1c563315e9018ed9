import { type ReactElement, useState } from 'react';
import type { MatchCard } from '../connection/index.ts';
import { ShareLink } from '../ui/ShareLink.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';

interface ShareReplayProps {
  card: MatchCard;
  /** Offers to start the replay here. */
  moment?: number;
  onClose: () => void;
}

export function ShareReplay({ card, moment, onClose }: ShareReplayProps): ReactElement {
  const [fromHere, setFromHere] = useState(false);
  const url = new URL(`/replay/${card.id}${fromHere ? `?at=${moment}` : ''}`, card.url).href;
  return (
    <Sheet title="Share the replay" onClose={onClose}>
      <ShareLink
        label="Link to the replay"
        url={url}
        message={card.teams.map((club) => club?.name).join(' v ')}
        qr
        primary
      />
      {moment !== undefined && (
        <Switch checked={fromHere} onChange={setFromHere}>
          Start at this moment
        </Switch>
      )}
    </Sheet>
  );
}
