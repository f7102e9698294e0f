import { execSync } from 'node:child_process';

/** Workers, pages and the tests of the program itself run from `dist`, so it must be current. */
export default function build() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
