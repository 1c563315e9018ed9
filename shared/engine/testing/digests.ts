import { createHash } from 'node:crypto';

/** Never change a digest. When results change on purpose, raise `ENGINE_VERSION` and add its own. */
export const DIGESTS = { 1: 'd8482632d3b11e80', 2: '63b20f6f13282397' };

/** Of a hundred plays of a golden match in each model. */
export function digestOf(engine, { setup, tuning }) {
  const hash = createHash('sha256');
  for (const model of engine.schemas.setup.shape.model.options) {
    for (let seed = 0; seed < 100; seed++) {
      const { events, sequences, fitness } = engine.playOut(engine.startMatch({ ...setup, model }, `${seed}`, tuning));
      hash.update(JSON.stringify([events, sequences, fitness]));
    }
  }
  return hash.digest('hex').slice(0, 16);
}
