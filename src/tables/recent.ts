import { LRUCache } from 'lru-cache';

/** Remembers so many of the latest keys. With `max` it would set aside room for them all, and these stay nearly empty. */
export function recent<Value extends {}>(most: number): LRUCache<string, Value> {
  return new LRUCache({ maxSize: most, sizeCalculation: () => 1 });
}
