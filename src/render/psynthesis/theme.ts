import type { Color } from '../../games/psynthesis/index.js';
import type { TextStyle } from '../lettering.js';
import { PALETTE } from '../palette.js';

export const LABEL: TextStyle = { size: 20, color: PALETTE.muted };

export const SIDE_COLORS: Record<Color, { readonly fill: string; readonly edge: string; readonly bright: string }> = {
  red: { fill: '#d83f35', edge: '#6e1a16', bright: '#ff9084' },
  blue: { fill: '#2668d8', edge: '#10295e', bright: '#8dbcff' },
};

export const MEADOW = {
  /** From the centre outwards, so the richest soil is the deepest green. */
  rings: ['#5cb550', '#92cf68', '#c9e491', '#f3f0cd', '#ecd7a8', '#dcb98f'],
  shaded: '#38505c',
  name: '#213b1b',
  shadedName: '#ffffff',
  shadow: 'rgba(12, 28, 38, 0.3)',
  offered: '#ffd84d',
  used: '#f59e2c',
  trunk: '#6b4527',
  leaf: '#3fb54d',
} as const;

export const SUNSHINE = {
  rays: '#f59e2c',
  disc: '#ffe066',
  badge: '#ffd84d',
  badgeEdge: '#7a5200',
  badgeBolt: '#3d2900',
} as const;

export function ringColor(ring: number, size: number): string {
  return MEADOW.rings[Math.round(ring * Math.max(1, 3 / size))] ?? MEADOW.rings[0];
}
