// cline's probe: one plugin for each extension of a plan. Order and chaining are left to cline.

import { appendFileSync, readFileSync } from "node:fs";

function swapped(value, { old, new: fresh }) {
  if (typeof value === "string") return value.split(old).join(fresh);
  if (Array.isArray(value)) return value.map((each) => swapped(each, { old, new: fresh }));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, swapped(each, { old, new: fresh })]));
}

export function plugin(planFile, place) {
  const plan = JSON.parse(readFileSync(planFile, "utf8"));
  if (plan.extensions.length > 2) throw new Error("The adapter has plugin files for only two extensions.");
  const { name = `unused-${place}`, hooks: [hook, ...more] = [] } = plan.extensions[place] ?? {};
  if (more.length) throw new Error("A plugin has only one hook for tool calls.");

  function beforeTool({ toolCall, input }) {
    const fields = { call_id: toolCall.toolCallId, tool: toolCall.toolName, args: input };
    const record = JSON.stringify({ format: 1, type: hook.on, by: name, ...fields });
    appendFileSync(plan.log, `${record}\n`);
    if (!record.includes(hook.when ?? "")) return undefined;
    if (hook.block) return { skip: true, reason: hook.block === true ? undefined : hook.block };
    return hook.rewrite && { input: swapped(input, hook.rewrite) };
  }

  return { name, manifest: { capabilities: ["hooks"] }, hooks: hook ? { beforeTool } : {} };
}
