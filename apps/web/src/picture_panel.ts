/** The picture of a set's routes, or of a puzzle's connections. */
import { byId, download, element, emptyState, fill, reasonOf } from "./dom";
import type { LayoutApi } from "./layout.worker";
import { Thread } from "./thread";
import type { Picture } from "./types";

const ZOOM_STEP = 1.25;
const SMALLEST_READABLE = 0.6;

export class PicturePanel {
  private readonly frame = byId("picture");
  private layout: Thread<LayoutApi> | undefined;
  private isBusy = false;
  private dot: string | undefined;
  private drawn: { svg: SVGSVGElement; text: string } | undefined;
  /** Until the user zooms, the picture follows the width of its frame. */
  private zoom: number | undefined;

  constructor() {
    const zoomBy = (factor: number) => () => {
      this.zoom = Math.min(4, Math.max(0.05, this.scale * factor));
      this.resize();
    };
    byId("zoom-in").addEventListener("click", zoomBy(ZOOM_STEP));
    byId("zoom-out").addEventListener("click", zoomBy(1 / ZOOM_STEP));
    byId("zoom-fit").addEventListener("click", () => {
      this.zoom = this.fittingScale;
      this.resize();
    });
    byId("save-picture").addEventListener("click", () => {
      if (this.drawn) download("picture.svg", this.drawn.text);
    });
    new ResizeObserver(() => {
      this.resize();
    }).observe(this.frame);
  }

  clear(): void {
    this.stopLayout();
    this.dot = this.zoom = undefined;
    this.showInstead(element("p", "help", "Drawing…"));
  }

  async show(picture: Picture): Promise<void> {
    if ("refusal" in picture) {
      this.clear();
      this.showInstead(emptyState("No picture", `It cannot be drawn: ${picture.refusal}.`));
      return;
    }
    const { dot } = picture;
    if (dot === this.dot) return;
    this.dot = dot;
    this.stopLayout();
    this.layout ??= new Thread(
      new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" }),
    );
    this.isBusy = true;
    this.frame.ariaBusy = "true";
    try {
      this.draw(await this.layout.call((api) => api.svg(dot)));
      this.isBusy = false;
    } catch (error) {
      this.showInstead(
        emptyState(
          "No picture",
          `It could not be laid out (${reasonOf(error)}). If it has too many boxes for a browser, the command line can still write it: c2glint graph.`,
        ),
      );
    }
    this.stopLayout();
  }

  /** A large layout takes long, and only ending its worker interrupts it. One that failed is ended too. */
  private stopLayout(): void {
    if (this.isBusy) {
      this.layout?.stop();
      this.layout = undefined;
    }
    this.isBusy = false;
    this.frame.ariaBusy = "false";
  }

  private draw(text: string): void {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const svg = parsed.documentElement;
    if (!(svg instanceof SVGSVGElement) || parsed.querySelector("parsererror"))
      throw new Error("the drawing is damaged");
    // These would show the boxes' inner names as tooltips.
    for (const title of svg.querySelectorAll("title")) title.remove();
    this.drawn = { svg, text };
    this.resize();
    fill(this.frame, svg);
    byId("picture-tools").hidden = false;
  }

  private showInstead(message: HTMLElement): void {
    this.drawn = undefined;
    byId("picture-tools").hidden = true;
    fill(this.frame, message);
  }

  private get fittingScale(): number {
    return Math.min(1.2, (this.frame.clientWidth - 24) / (this.drawn?.svg.viewBox.baseVal.width ?? 1));
  }

  private get scale(): number {
    return this.zoom ?? Math.max(SMALLEST_READABLE, this.fittingScale);
  }

  private resize(): void {
    if (!this.drawn) return;
    const { style, viewBox } = this.drawn.svg;
    style.width = `${viewBox.baseVal.width * this.scale}px`;
    style.height = `${viewBox.baseVal.height * this.scale}px`;
  }
}
