// The canvas and its toolbar, and the loop that plays.
import { find, setText } from "./dom";
import type { Engine } from "./engine";
import { Input } from "./input";
import { tell } from "./notices";
import { Painter } from "./painter";
import type { Command, Frame, Toggle } from "./protocol";

// A tab that was hidden comes back with one very long frame.
const longestFrame = 0.1;
const secondsBetweenReadouts = 0.1;

export function startPlaying(engine: Engine): void {
  const canvas = find("canvas", HTMLCanvasElement);
  const painter = new Painter(canvas);
  const input = new Input((name) => engine.ask("command", { name }));
  connectToolbar(engine, canvas);
  keepKeysForPlay(canvas);

  let lastTime: number | undefined;
  let sinceReadout = Infinity;
  const playFrame = (time: number): void => {
    requestAnimationFrame(playFrame);
    const seconds = Math.min((time - (lastTime ?? time)) / 1000, longestFrame);
    lastTime = time;
    const frame = engine.ask("frame", { seconds, size: painter.size, held: input.take() });
    painter.paint(frame.picture, engine.numbersAt(frame.picture.address));
    if (frame.news) tell(frame.news);
    sinceReadout += seconds;
    if (sinceReadout < secondsBetweenReadouts && !frame.active.pause) return;
    sinceReadout = 0;
    showReadout(frame);
  };
  requestAnimationFrame(playFrame);
}

function showReadout({ readout, overlay, active }: Frame): void {
  setText(find("readout", HTMLElement), readout);
  setText(find("overlay-text", HTMLElement), overlay);
  for (const button of document.querySelectorAll<HTMLElement>("[data-command][aria-pressed]"))
    button.ariaPressed = String(active[button.dataset.command as Toggle]);
}

function connectToolbar(engine: Engine, canvas: HTMLCanvasElement): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-command]"))
    button.onclick = () => engine.ask("command", { name: button.dataset.command as Command });
  for (const button of document.querySelectorAll<HTMLElement>("[data-zoom]"))
    button.onclick = () => engine.ask("zoom", { factor: Number(button.dataset.zoom) });
  canvas.onclick = ({ offsetX, offsetY }) => engine.ask("point", { pixel: [offsetX, offsetY] });
  canvas.onwheel = (event) => {
    event.preventDefault();
    engine.ask("zoom", { factor: 1.15 ** -Math.max(-1, Math.min(event.deltaY / 60, 1)) });
  };
}

/** After a control is used with the mouse, the arrows and the space bar must play, and not work it again. */
function keepKeysForPlay(canvas: HTMLCanvasElement): void {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true));
  addEventListener("keydown", () => (isPointing = false));
  const handBack = (): void => {
    if (isPointing) canvas.focus({ preventScroll: true });
  };
  addEventListener("change", handBack);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button, summary, input[type=range]")) handBack();
  });
  canvas.focus({ preventScroll: true });
}
