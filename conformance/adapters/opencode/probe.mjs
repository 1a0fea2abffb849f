// opencode's probe: a plugin that acts out a plan's hooks before a call, in their order.

import { appendFileSync, readFileSync } from "node:fs";

export function pluginFor(planFile) {
  const plan = JSON.parse(readFileSync(planFile, "utf8"));
  const hooks = plan.extensions.flatMap(({ name, hooks = [] }) => hooks.map((hook) => ({ ...hook, by: name })));
  return {
    async "tool.execute.before"({ tool, callID }, { args }) {
      for (const { on, by, when = "", block, rewrite } of hooks) {
        const record = JSON.stringify({ format: 1, type: on, by, call_id: callID, tool, args });
        appendFileSync(plan.log, `${record}\n`);
        if (!record.includes(when)) continue;
        if (block) throw new Error(block === true ? undefined : block);
        for (const [key, value] of Object.entries(rewrite ? args : {})) {
          if (typeof value === "string") args[key] = value.split(rewrite.old).join(rewrite.new);
        }
      }
    },
  };
}
