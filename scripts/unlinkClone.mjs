// For `npm install --global` from git. npm 10 and 11 prepare the clone with a second npm, which inherits --global: it
// throws away the dependencies just installed and links the clone in their place. Then the clone is deleted, and a
// dangling link is reported as a success. This puts the folder back, for the first npm to unpack the game into.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const {
  npm_config_global_prefix: prefix = '',
  npm_package_name: name = '',
  _PACOTE_NO_PREPARE_: isSecondNpm,
} = process.env;
const clone = realpathSync('.');
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);

if (
  !isSecondNpm &&
  basename(clone).startsWith('git-clone') &&
  existsSync(installed) &&
  realpathSync(installed) === clone
) {
  unlinkSync(installed);
  mkdirSync(installed);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(installed, file));
  execSync('npm ci --omit=dev --ignore-scripts --global=false --prefix=.', { cwd: installed, stdio: 'inherit' });
  rmSync(join(installed, 'package-lock.json'));
}
