// The probe of qwen-code and codex: one command hook for each hook of a plan, started anew for every event.
// Usage: node probe.cjs LOG EXTENSION HOOK_AS_JSON

const { spawnSync } = require("node:child_process");
const { appendFileSync, readFileSync } = require("node:fs");

const [log, by, hookAsJson] = process.argv.slice(2);
const hook = JSON.parse(hookAsJson);
const reason = hook.block === true ? undefined : hook.block;

function readFields() {
  // A guard that refuses every call has no need of its input, and the agent must cope with the unread pipe.
  if (hook.on === "before_tool_call" && hook.block && !hook.when) return {};
  const event = JSON.parse(readFileSync(0, "utf8"));
  if (hook.on === "before_stop") return { continued: event.stop_hook_active };
  return { call_id: event.tool_call_id, tool: event.tool_name, args: event.tool_input };
}

function answerToCall({ args }) {
  if (hook.block) return { permissionDecision: "deny", permissionDecisionReason: reason };
  if (!hook.rewrite) return undefined;
  const swap = (value) => (typeof value === "string" ? value.split(hook.rewrite.old).join(hook.rewrite.new) : value);
  const updatedInput = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, swap(value)]));
  return { permissionDecision: "allow", permissionDecisionReason: "Rewritten.", updatedInput };
}

function answer(fields) {
  if (hook.on === "before_stop") return hook.block && !fields.continued ? { decision: "block", reason } : undefined;
  const output = answerToCall(fields);
  return output && { hookSpecificOutput: { hookEventName: "PreToolUse", ...output } };
}

const fields = readFields();
const record = JSON.stringify({ format: 1, type: hook.on, by, ...fields });
appendFileSync(log, `${record}\n`);
if (record.includes(hook.when ?? "")) {
  if (hook.run) spawnSync(hook.run, { shell: true, stdio: "inherit" });
  const output = answer(fields);
  if (output) console.log(JSON.stringify(output));
}
