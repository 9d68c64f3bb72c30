// Messages over the level. News fades, and a problem stays until it is mended or dismissed.
import { find } from "./dom";

const news = find("news", HTMLElement);
const problem = find("problem", HTMLElement);
const problemText = find("problem-text", HTMLElement);
const chooseMissing = find("choose-missing", HTMLButtonElement);
let fading = 0;

find("dismiss", HTMLButtonElement).onclick = clearProblem;

export function tell(text: string): void {
  news.textContent = text;
  clearTimeout(fading);
  fading = window.setTimeout(() => (news.textContent = ""), 2500 + 40 * text.length);
}

/** `missingFile` is the name of a file that would mend it. */
export function showProblem(text: string, missingFile?: string): void {
  problemText.textContent = text;
  chooseMissing.textContent = `Choose ${missingFile ?? ""}`;
  chooseMissing.hidden = missingFile === undefined;
  problem.hidden = false;
}

export function clearProblem(): void {
  problem.hidden = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
