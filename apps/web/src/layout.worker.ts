/** Lays out pictures. Graphviz is large, so it is loaded only when one is asked for. */
import { instance } from "@viz-js/viz";
import { expose } from "comlink";

const graphviz = instance();

const api = {
  svg: async (dot: string) => (await graphviz).renderString(dot, { format: "svg" }),
};

export type LayoutApi = typeof api;
expose(api);
