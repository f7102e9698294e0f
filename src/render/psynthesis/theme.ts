import type { Color } from '../../games/psynthesis/index.js';

export const SIDE_COLORS: Record<Color, { readonly fill: string; readonly edge: string; readonly bright: string }> = {
  red: { fill: '#d83f35', edge: '#6e1a16', bright: '#ff9084' },
  blue: { fill: '#2668d8', edge: '#10295e', bright: '#8dbcff' },
};

export const MEADOW = {
  /** From the centre outwards, so the richest soil is the deepest green. */
  lit: ['#7fc25c', '#9fd171', '#bfdf8e', '#dfecb2', '#efefc8', '#f7efdc'],
  shaded: ['#3f7062', '#4a786a', '#567f74', '#62867e', '#688a85', '#6d8c8a'],
  name: '#33502b',
  shadedName: '#ffffff',
  shadow: 'rgba(12, 28, 38, 0.3)',
  offered: '#ffd84d',
  used: '#f59e2c',
  trunk: '#6b4527',
  leaf: '#3fb54d',
} as const;
