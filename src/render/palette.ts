/** The colours that all boards share. */
export const PALETTE = {
  background: '#1f2733',
  panel: '#2c3747',
  line: '#5b6b82',
  text: '#f5f1e8',
  muted: '#aab6c8',
  gold: '#f2b84b',
  good: '#5fcf8f',
  bad: '#f27070',
} as const;
