import { Graph, layout } from "@dagrejs/dagre";

export interface Linked {
  id: string;
  needs: string[];
}

/** Two steps fit side by side on a phone. */
export const BOX = { width: 150, height: 74 };

/** Places steps from the top down. Each edge is an SVG path, from the bottom of one box to the top of another. */
export function layOutSteps<Step extends Linked>(steps: readonly Step[]) {
  const graph = new Graph().setGraph({ nodesep: 14, ranksep: 36, edgesep: 14, marginx: 2, marginy: 2 });
  // By position, since the library keeps nodes in plain objects, and a step may be called `constructor`.
  const nodeOf = (id: string) => `${steps.findIndex((step) => step.id === id)}`;
  for (const { id } of steps) graph.setNode(nodeOf(id), { ...BOX });
  for (const { id, needs } of steps) for (const need of needs) graph.setEdge(nodeOf(need), nodeOf(id), {});
  layout(graph);

  const boxes = steps.map((step) => {
    const { x, y } = graph.node(nodeOf(step.id));
    return { step, left: x - BOX.width / 2, top: y - BOX.height / 2 };
  });
  const edges = graph.edges().map((edge) => {
    const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
    const bends: Point[] = graph.edge(edge).points.slice(2, -2);
    return curveThrough([{ x: from.x, y: from.y + BOX.height / 2 }, ...bends, { x: to.x, y: to.y - BOX.height / 2 }]);
  });
  const { width, height } = graph.graph();
  return { boxes, edges, width, height };
}

interface Point {
  x: number;
  y: number;
}

function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      if (!before) return `M${x} ${y}`;
      const middle = (before.y + y) / 2;
      return `C${before.x} ${middle} ${x} ${middle} ${x} ${y}`;
    })
    .join("");
}
