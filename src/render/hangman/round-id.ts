// In a contest a control names its round with its table, so that no press or form lands on a later round.

export const roundId = (table: string, round: number): string => `${table}.${round}`;

export function parseRoundId(text = ''): { id: string; round: number | undefined } {
  const [id = '', round] = text.split('.');
  return { id, round: round === undefined ? undefined : Number(round) };
}
