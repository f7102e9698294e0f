// What this browser remembers. Inside a frame its storage may be refused, and then it remembers nothing.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`psynthesis:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, it forgets. */
export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`psynthesis:${name}`);
    else localStorage.setItem(`psynthesis:${name}`, value);
  } catch {
    // The page works on without.
  }
}
