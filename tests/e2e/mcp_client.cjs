// Makes tool calls through the official MCP client, and prints what it got.
const { Client } = require("@modelcontextprotocol/client");
const { StdioClientTransport } = require("@modelcontextprotocol/client/stdio");

async function main([command, request]) {
  const { mode, calls } = JSON.parse(request);
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport({ command, args: ["mcp-server"] }));
  const { tools } = await client.listTools();
  const results = [];
  for (const call of calls) results.push(await client.callTool(call).catch(({ code }) => ({ code })));
  const [version, server] = [client.getNegotiatedProtocolVersion(), client.getServerVersion()];
  console.log(JSON.stringify({ version, server, tools, results }));
  await client.close();
}

main(process.argv.slice(2));
