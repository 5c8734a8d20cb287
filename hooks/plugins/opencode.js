import { judge } from "./shared.js";

/**
 * OpenCode takes every export for a plugin, so there is only this one.
 * @param {{directory: string}} project
 */
export const GuardPlugin = async ({ directory }) => ({
  /**
   * @param {{tool: string}} call
   * @param {{args: unknown}} details
   */
  "tool.execute.before": async ({ tool }, { args }) => {
    const { decision, reason } = await judge("opencode", { tool, input: args, cwd: directory });
    if (decision === "deny") throw new Error(reason);
  },
});
