// Paints the engine's draw list.
import type { Batch, Picture, Point } from "./protocol";

export class Painter {
  /** In CSS pixels. */
  size: Point;

  private readonly context: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser has no 2D canvas.");
    this.context = context;
    this.size = [canvas.clientWidth, canvas.clientHeight];
    new ResizeObserver(() => (this.size = [canvas.clientWidth, canvas.clientHeight])).observe(canvas);
  }

  paint(picture: Picture, numbers: Float32Array): void {
    const { canvas, context } = this;
    const width = Math.round(this.size[0] * devicePixelRatio);
    const height = Math.round(this.size[1] * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.globalAlpha = 1;
    context.fillStyle = picture.background;
    context.fillRect(0, 0, width, height);

    let cursor = 0;
    const next = (): number => numbers[cursor++] ?? 0;
    for (const batch of picture.batches) this.paintBatch(batch, next);

    context.globalAlpha = 1;
    context.font = "12px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "bottom";
    for (const { at, text, colour } of picture.captions) {
      context.fillStyle = colour;
      context.fillText(text, ...at);
    }
  }

  private paintBatch({ mark, colour, width, opacity, fillOpacity, paths }: Batch, next: () => number): void {
    const { context } = this;
    context.beginPath();
    for (let path = 0; path < paths; ++path) {
      const count = next();
      const [firstX, firstY] = [next(), next()];
      for (let point = 0; point < count; ++point) {
        const [x, y] = point === 0 ? [firstX, firstY] : [next(), next()];
        if (point === 0 || mark === "dots") context.moveTo(x, y);
        if (mark === "dots") context.arc(x, y, width / 2, 0, 2 * Math.PI);
        else if (point > 0) context.lineTo(x, y);
      }
      // Chromium's closePath takes longer with each path that came before.
      if (mark === "polygons" || mark === "outlines") context.lineTo(firstX, firstY);
    }
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = mark === "dots" ? opacity : fillOpacity;
    if (context.globalAlpha > 0) context.fill();
    if (mark === "dots") return;
    context.globalAlpha = opacity;
    context.lineWidth = width;
    // Round ends cost more, and show only on a wide line.
    context.lineCap = width > 2 ? "round" : "butt";
    context.lineJoin = width > 2 ? "round" : "bevel";
    context.stroke();
  }
}
