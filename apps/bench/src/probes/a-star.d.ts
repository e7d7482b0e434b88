declare module "a-star" {
  export default function aStar<Node>(problem: {
    start: Node;
    isEnd(node: Node): boolean;
    neighbor(node: Node): Node[];
    distance(from: Node, to: Node): number;
    heuristic(node: Node): number;
    hash(node: Node): string;
  }): { path: Node[] };
}
