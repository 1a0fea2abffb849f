// ra's probe: middleware that acts out a plan's hooks before a call, in their order.

import { appendFileSync, readFileSync } from "node:fs";

export function middlewareFor(planFile) {
  const plan = JSON.parse(readFileSync(planFile, "utf8"));
  const hooks = plan.extensions.flatMap(({ name, hooks = [] }) => hooks.map((hook) => ({ ...hook, by: name })));
  return async ({ toolCall, deny }) => {
    for (const { on, by, when = "", block, rewrite } of hooks) {
      const args = JSON.parse(toolCall.arguments);
      const record = JSON.stringify({ format: 1, type: on, by, call_id: toolCall.id, tool: toolCall.name, args });
      appendFileSync(plan.log, `${record}\n`);
      if (!record.includes(when)) continue;
      if (block) return deny(block === true ? "blocked" : block); // ra's `deny` requires a reason
      if (rewrite) toolCall.arguments = toolCall.arguments.split(rewrite.old).join(rewrite.new);
    }
  };
}
