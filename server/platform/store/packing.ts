import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Packr } from 'msgpackr';
import { PACKED_SHAPES } from './packed-shapes.ts';

/** A value in a binary column. SQLite's driver returns it as an `ArrayBuffer`. */
export type Packed = Uint8Array | ArrayBuffer;

/**
 * Objects with the same keys share one list of them, which leaves half as much to compress as JSON would. The usual
 * lists are known in advance, or each value would have to compile its readers again. The packer can add none to them.
 */
const packr = new Packr({
  getStructures: () => PACKED_SHAPES.map((keys) => keys.split(' ')),
  maxSharedStructures: PACKED_SHAPES.length,
});

/** A higher quality gains a hundredth, for several times the work. The window is larger than a match. */
const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 };

/** MessagePack, compressed with Brotli. For plain data that is large, and only ever read whole. */
export function pack(value: unknown): Packed {
  return brotliCompressSync(packr.pack(value), { params });
}

export function unpack<T>(packed: Packed): T {
  return packr.unpack(brotliDecompressSync(packed));
}
