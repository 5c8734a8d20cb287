import { execFile } from "node:child_process";

const GUARD = "guard";
const TIMEOUT_MS = 120_000; // longer than a policy's checks may take

/** @typedef {{decision: "allow" | "warn" | "ask" | "deny", reason: string}} Answer */

/**
 * @param {string} payload
 * @returns {Promise<string>} the reply
 */
function runHook(payload) {
  return new Promise((resolve, reject) => {
    const child = execFile(GUARD, ["hook"], { timeout: TIMEOUT_MS, killSignal: "SIGKILL" }, (error, reply, errors) =>
      error ? reject(new Error(errors.trim() || error.message.trim())) : resolve(reply),
    );
    // When guard stops reading early, its exit code tells why.
    child.stdin?.on("error", () => {});
    child.stdin?.end(payload);
  });
}

/**
 * Puts a tool call to guard. Any failure is a refusal.
 * @param {"opencode" | "pi" | "omp" | "dsh"} agent
 * @param {{tool: string, input: unknown, cwd?: string, canAsk?: boolean}} call
 * @returns {Promise<Answer>}
 */
export async function judge(agent, { tool, input, cwd, canAsk }) {
  try {
    const payload = { guard_plugin: agent, tool_name: tool.toLowerCase(), tool_input: input, cwd, can_ask: canAsk };
    const reply = await runHook(JSON.stringify(payload));
    if (reply === "") return { decision: "allow", reason: "" };
    const answer = JSON.parse(reply);
    if (!["warn", "ask", "deny"].includes(answer.decision)) throw new Error("its reply has no decision");
    return answer;
  } catch (error) {
    const reason = `guard could not judge this, so it was not run (${error}). See \`guard doctor\`.`;
    return { decision: "deny", reason };
  }
}
