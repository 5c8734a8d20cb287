// Loads a plugin as its agent does, puts one tool call to it, and prints what came of that.
const [agent, file, request] = process.argv.slice(2);
const { tool, input, cwd, hasUI, approves } = JSON.parse(request);
const plugin = await import(file);
const seen = { exports: Object.keys(plugin) };

let handler;
const host = { on: (event, listener) => ([seen.event, handler] = [event, listener]) };

if (agent === "opencode") {
  const hooks = await plugin.GuardPlugin({ directory: cwd });
  await hooks["tool.execute.before"]({ tool }, { args: input }).catch((error) => (seen.refusal = error.message));
} else if (agent === "dsh") {
  plugin.apply(host);
  const call = { name: tool, arguments: input, agent: { session: { header: { cwd } } } };
  const answer = await handler(call, () => ({ kind: "next" }));
  if (answer.kind !== "next") seen.refusal = answer.kind === "deny" && answer.reason;
} else {
  plugin.default(host);
  const ui = {
    notify: (text) => (seen.note = text),
    confirm: async (_title, text) => {
      seen.prompt = text;
      return approves;
    },
  };
  const answer = await handler({ toolName: tool, input }, { cwd, hasUI, ui });
  if (answer) seen.refusal = answer.block && answer.reason;
}
console.log(JSON.stringify(seen));
