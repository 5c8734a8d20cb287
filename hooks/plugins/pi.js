import { judge } from "./shared.js";

// OMP has the same interface as pi.
/** @type {"pi" | "omp"} */
const AGENT = "pi";

/**
 * @typedef {object} Context
 * @property {string} cwd
 * @property {boolean} hasUI
 * @property {{confirm(title: string, text: string): Promise<boolean>, notify(text: string, level: string): void}} ui
 */

/**
 * @param {{toolName: string, input: unknown}} call
 * @param {Context} context
 */
async function onToolCall({ toolName, input }, { cwd, hasUI, ui }) {
  const { decision, reason } = await judge(AGENT, { tool: toolName, input, cwd, canAsk: hasUI });
  if (decision === "warn" && hasUI) ui.notify(reason, "warning");
  if (decision === "ask" && !(await ui.confirm("Run this?", reason))) {
    return { block: true, reason: `${reason}\nThe user was asked, and did not approve.` };
  }
  return decision === "deny" ? { block: true, reason } : undefined;
}

/** @param {{on(event: "tool_call", handler: typeof onToolCall): void}} host */
export default function register(host) {
  host.on("tool_call", onToolCall);
}
