#include "cli/command_line.h"
#include "hooks/mcp/server.h"

namespace guard {

extern const Command kMcpServerCommand = {
    .name = "mcp-server",
    .summary = "Offer check, explain, scan and rule look-up to an MCP client, over stdio",
    .run =
        [](const CommandLine& /*line*/) {
          serve_mcp();
          return kExitClean;
        },
    .details = "Its answers are advice, which a model may ignore. Only the hook enforces: see `guard install`.",
};

}  // namespace guard
