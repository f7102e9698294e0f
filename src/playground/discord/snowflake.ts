const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
let counter = 0;

/** A new id that carries its time, as Discord's do. */
export function snowflake(time: number): string {
  counter = (counter + 1) % 2 ** 22;
  return String((BigInt(Math.max(1, Math.floor(time) - DISCORD_EPOCH)) << 22n) + BigInt(counter));
}
