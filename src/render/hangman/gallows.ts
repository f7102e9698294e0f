/** In the order they are drawn. */
const PARTS = [
  'foot',
  'post',
  'beam',
  'rope',
  'head',
  'body',
  'left arm',
  'right arm',
  'left leg',
  'right leg',
] as const;
const FRAME_PARTS = 4;

export type Part = (typeof PARTS)[number];

/** Every miss adds something, and the last completes the figure. With many lives, the frame is built first. */
export function partsDrawn(lives: number, lost: number): readonly Part[] {
  const atStart = Math.min(FRAME_PARTS, PARTS.length - lives);
  return PARTS.slice(0, atStart + Math.floor((lost * (PARTS.length - atStart)) / lives));
}

export function gallowsLines(lives: number, lost: number): string[] {
  const parts = partsDrawn(lives, lost);
  const show = (part: Part, text: string): string => (parts.includes(part) ? text : ' '.repeat(text.length));
  return [
    `${show('post', '+')}${show('beam', '--')}${show('rope', '+')}`,
    `${show('post', '|')}  ${show('head', 'O')}`,
    `${show('foot', '|')} ${show('left arm', '/')}${show('body', '|')}${show('right arm', '\\')}`,
    `= ${show('left leg', '/')} ${show('right leg', '\\')}`,
  ];
}
