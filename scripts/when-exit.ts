// Bundled in place of `when-exit`, which `atomically` imports. That package catches every signal and sends it again,
// which would kill the CLI, the MCP server or DSH in the middle of their own orderly shutdown.
export default function whenExit(cleanUp: () => void): void {
  process.once('exit', cleanUp);
}
