declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching of a graph, as each node's partner or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], largest?: boolean): number[];
}
