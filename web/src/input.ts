// The keyboard, gamepads and the buttons on the screen, as what is held in a frame.
import type { Command, Held } from "./protocol";

type Action = "left" | "right" | "up" | "down" | "jump" | "dash" | "grab" | "rewind";

// By place on the keyboard, whatever its layout.
const actionKeys: Record<string, Action> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Space: "jump",
  KeyZ: "jump",
  ShiftLeft: "dash",
  ShiftRight: "dash",
  KeyX: "dash",
  KeyE: "grab",
  KeyR: "rewind",
};
const commandKeys: Record<string, Command> = {
  p: "pause",
  n: "step",
  backspace: "restart",
  o: "overlay",
  m: "wholeLevel",
  t: "tour",
};

// In the standard mapping of gamepads.
const actionButtons: Record<Action, number> = {
  jump: 0,
  dash: 2,
  rewind: 4,
  grab: 5,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const commandButtons: [Command, number][] = [
  ["restart", 8],
  ["pause", 9],
];
const deadZone = 0.25;

function actionOf(target: EventTarget | null): Action | undefined {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-hold]") : null;
  return button?.dataset.hold as Action | undefined;
}

/** Whether the control that has the focus needs that key itself. */
function isForControl({ target, key, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || target.matches("body, canvas")) return false;
  return target.matches("select, input[type=number]") || key === " " || /^(Arrow|Shift)/.test(code);
}

export class Input {
  /** By the key or the pointer that holds each. */
  private readonly holds = new Map<string | number, Action>();
  /** A tap that is over within one frame still counts. */
  private readonly taps = new Set<Action>();
  private padCommands: Command[] = [];

  constructor(private readonly command: (name: Command) => void) {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.holds.delete(event.code));
    addEventListener("blur", () => this.holds.clear());
    addEventListener("pointerdown", (event) => this.hold(event.pointerId, actionOf(event.target)));
    // A thumb may slide from one arrow to another.
    addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!this.holds.has(pointerId)) return;
      const action = actionOf(document.elementFromPoint(clientX, clientY));
      if (action && action !== "rewind") this.holds.set(pointerId, action);
    });
    addEventListener("pointerup", (event) => this.holds.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.holds.delete(event.pointerId));
    addEventListener("contextmenu", (event) => {
      if (actionOf(event.target)) event.preventDefault();
    });
  }

  take(): Held {
    // A browser hides gamepads from a page that is not served securely.
    const pads = "getGamepads" in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const isPressed = (button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);
    const tilt = (axis: number): number =>
      pads.map((pad) => pad.axes[axis] ?? 0).find((value) => Math.abs(value) > deadZone) ?? 0;

    const commands = commandButtons.filter(([, button]) => isPressed(button)).map(([name]) => name);
    commands.filter((name) => !this.padCommands.includes(name)).forEach(this.command);
    this.padCommands = commands;

    const actions = new Set([...this.holds.values(), ...this.taps]);
    this.taps.clear();
    const isHeld = (action: Action): boolean => actions.has(action) || isPressed(actionButtons[action]);
    const climb = Number(isHeld("up")) - Number(isHeld("down")) || -tilt(1);
    return {
      run: Number(isHeld("right")) - Number(isHeld("left")) || tilt(0),
      climb,
      down: climb < -2 * deadZone,
      jump: isHeld("jump"),
      dash: isHeld("dash"),
      grab: isHeld("grab"),
      rewind: isHeld("rewind"),
    };
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const ofButton = event.key === " " || event.key === "Enter" ? actionOf(event.target) : undefined;
    if (!ofButton && isForControl(event)) return;
    const action = ofButton ?? actionKeys[event.code];
    const command = action ? undefined : commandKeys[event.key.toLowerCase()];
    if (action ?? command) event.preventDefault();
    this.hold(event.code, action);
    if (command && (!event.repeat || command === "step")) this.command(command);
  }

  private hold(source: string | number, action: Action | undefined): void {
    if (!action) return;
    this.holds.set(source, action);
    this.taps.add(action);
  }
}
