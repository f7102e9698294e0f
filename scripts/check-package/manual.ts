// Reads the manual's links, in a checkout or in the installed package.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Link {
  readonly page: string;
  /** From the root, like `page`. */
  readonly file: string;
  readonly anchor: string | undefined;
}

const CODE_BLOCK = /^```[\s\S]*?^```/gm;
/** Markdown's links and pictures, and HTML's. */
const TARGET = /(?<=\]\(|\b(?:src|href)=")[^)"\s]+/g;

/** The README, and every page under `docs` and `examples` but the generated reference. */
export function pagesOf(root: string): string[] {
  const filesIn = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const files = ['README.md', ...filesIn('docs'), ...filesIn('examples')];
  return files.filter((file) => file.endsWith('.md') && !file.startsWith(join('docs', 'api'))).sort();
}

/** A page without its code blocks. */
export const proseOf = (root: string, page: string): string =>
  readFileSync(join(root, page), 'utf8').replace(CODE_BLOCK, '');

/** Those that lead to a file, and not to the web. */
export function linksOf(root: string): Link[] {
  return pagesOf(root).flatMap((page) =>
    (proseOf(root, page).match(TARGET) ?? [])
      .filter((target) => !URL.canParse(target))
      .map((target) => {
        const [path, anchor] = target.split('#');
        return { page, file: path ? join(dirname(page), path) : page, anchor };
      }),
  );
}

/** As GitHub makes them from the headings. */
function anchorsOf(root: string, page: string): string[] {
  const headings = proseOf(root, page).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

export function brokenLinks(root: string): Link[] {
  const resolves = ({ file, anchor }: Link): boolean =>
    existsSync(join(root, file)) && (anchor === undefined || anchorsOf(root, file).includes(anchor));
  return linksOf(root).filter((link) => !resolves(link));
}
