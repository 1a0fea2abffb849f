// gemini-cli's probe: one command hook for each hook of a plan. gemini-cli starts it anew for every event.
// Usage: node probe.cjs LOG EXTENSION HOOK_AS_JSON

const { spawnSync } = require("node:child_process");
const { appendFileSync, readFileSync } = require("node:fs");

const [log, by, hookAsJson] = process.argv.slice(2);
const { on, when = "", block, rewrite, run } = JSON.parse(hookAsJson);

// A guard that refuses every call leaves its input unread, and the agent must cope with that.
const event = on === "before_tool_call" && block && !when ? {} : JSON.parse(readFileSync(0, "utf8"));
const fields = { tool: event.tool_name, args: event.tool_input, continued: event.stop_hook_active };
const record = JSON.stringify({ format: 1, type: on, by, ...fields });
appendFileSync(log, `${record}\n`);

function answer() {
  if (block && !fields.continued) return { decision: "deny", reason: block === true ? undefined : block };
  if (!rewrite) return {};
  const swap = (_, value) => (typeof value === "string" ? value.replaceAll(rewrite.old, () => rewrite.new) : value);
  return { hookSpecificOutput: { tool_input: JSON.parse(JSON.stringify(fields.args, swap)) } };
}

if (record.includes(when)) {
  if (run) spawnSync(run, { shell: true, stdio: "inherit" });
  console.log(JSON.stringify(answer()));
}
