import { checkOverwrite, encode } from '../../src/storage/matches/matchFile';
import { writeWhole } from '../../src/storage/writeWhole';

export function writeMatch(path, recording) {
  checkOverwrite(path);
  writeWhole(path, Buffer.concat(encode(recording)));
}
