/** The CPU time that pieces of work take, on all of the process's threads. */
export class CpuTimes {
  readonly #times: number[] = [];

  async measure<Result>(work: () => Result): Promise<Awaited<Result>> {
    const before = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(before);
    this.#times.push((user + system) / 1000);
    return result;
  }

  get most(): number {
    return Math.max(...this.#times);
  }

  row(name: string): string {
    const mean = this.#times.reduce((sum, time) => sum + time) / this.#times.length;
    return `| ${name} | ${this.#times.length} | ${mean.toFixed(2)} ms | ${this.most.toFixed(0)} ms |`;
  }
}

export const CPU_HEADING = '\n| Work | Samples | Mean CPU | Most |\n|---|--:|--:|--:|';

export async function timeEach<Item>(
  name: string,
  items: readonly Item[],
  work: (item: Item) => unknown,
): Promise<void> {
  const times = new CpuTimes();
  for (const item of items) await times.measure(() => work(item));
  console.log(times.row(name));
}
