import { judge } from "./shared.js";

/**
 * @param {{name: string, arguments: unknown, agent?: {session: {header: {cwd?: string}}}}} call
 * @param {() => unknown} next
 */
async function beforeTool(call, next) {
  const cwd = call.agent?.session.header.cwd;
  const { decision, reason } = await judge("dsh", { tool: call.name, input: call.arguments, cwd });
  // An explicit allow would skip the listeners after this one.
  return decision === "deny" ? { kind: "deny", reason } : next();
}

export const name = "guard";

/** @param {{on(event: "tools/pre-execute", handler: typeof beforeTool): void}} host */
export function apply(host) {
  host.on("tools/pre-execute", beforeTool);
}
