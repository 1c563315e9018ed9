import { workerData } from 'piscina';
import { batchPlayer, loadFormat, type Run } from './batches.ts';

// Objects that come from JSON have the fixed shapes that the engine reads fastest.
const run: Run = JSON.parse(workerData);

export default batchPlayer(run, await loadFormat(run));
