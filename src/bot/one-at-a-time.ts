const ignore = (): void => {};

/** Runs each task once the one before has settled. Every interaction makes one, for which `pLimit(1)` costs too much. */
export function oneAtATime(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.then(ignore, ignore);
    return result;
  };
}
