// pi's probe extension: it acts out a plan from the suite, and logs what it sees.
// It only translates names and shapes. Order, chaining and errors are left to pi, which is what is judged.

import { appendFileSync, readFileSync } from "node:fs";
import type { ExtensionAPI, ExtensionContext } from "@mariozechner/pi-coding-agent";

type Json = Record<string, any>;
type Swap = (text: string) => string;

interface Action {
  when?: string;
  raises?: string;
  block?: string | true;
  rewrite?: { old: string; new: string };
  returns?: unknown;
}

/** How one of the plan's events is said in pi. */
interface Mapping {
  event: string;
  /** The fields to log, or nothing when pi's event is wider than the plan's and this one does not count. */
  fields(event: Json, ctx: ExtensionContext): Json | undefined;
  block?(reason: string | undefined, ctx: ExtensionContext): unknown;
  rewrite?(event: Json, swap: Swap): unknown;
  /** A value of the wrong type goes to pi as it is. */
  replace?(event: Json, value: any): unknown;
}

const SESSION_REASONS: Json = { startup: "new", resume: "restore", quit: "close" };

const MAPPINGS: Record<string, Mapping> = {
  session_start: {
    event: "session_start",
    fields: ({ reason }, ctx) => ({ id: ctx.sessionManager.getSessionId(), reason: SESSION_REASONS[reason] ?? reason }),
  },
  session_end: {
    event: "session_shutdown",
    fields: ({ reason }) => ({ reason: SESSION_REASONS[reason] ?? reason }),
  },
  before_prompt: {
    event: "input",
    fields: ({ text }) => ({ text }),
    block(reason, ctx) {
      if (reason) ctx.ui.notify(reason, "warning");
      return { action: "handled" };
    },
    rewrite: ({ text }, swap) => ({ action: "transform", text: swap(text) }),
    replace: (_, value) => (typeof value === "string" ? { action: "transform", text: value } : value),
  },
  before_request: {
    event: "context",
    fields: ({ messages }, ctx) => ({
      messages: [
        { role: "system", text: ctx.getSystemPrompt() },
        ...messages.map((message: Json) => ({ role: message.role, text: textOf(message) })),
      ],
    }),
    rewrite: ({ messages }, swap) => ({
      messages: messages.map((each: Json) => (each.role === "user" ? { ...each, content: swap(textOf(each)) } : each)),
    }),
  },
  before_tool_call: {
    event: "tool_call",
    fields: callFields,
    block: (reason) => ({ block: true, reason }),
    // pi takes new arguments by a change in place, not from the return value.
    rewrite({ input }, swap) {
      for (const [key, value] of Object.entries(input)) if (typeof value === "string") input[key] = swap(value);
    },
    replace({ input }, value) {
      if (value?.constructor !== Object) return value;
      for (const key of Object.keys(input)) delete input[key];
      Object.assign(input, value);
    },
  },
  after_tool_call: {
    event: "tool_result",
    fields: (event) => ({
      ...callFields(event),
      result: { content: textOf(event), error_type: event.isError ? "execution_error" : null },
    }),
  },
  stream: {
    event: "message_update",
    fields: ({ assistantMessageEvent: inner }) => ({ event: inner.type, content: inner.delta }),
  },
  after_response: {
    event: "message_end",
    fields: ({ message }) => (message.role === "assistant" ? { message: { text: textOf(message) } } : undefined),
  },
  // pi's own `turn_end` comes after every reply.
  turn_end: { event: "agent_end", fields: ({ messages }) => turnFields(messages) },
};

function textOf({ content }: Json): string {
  return typeof content === "string" ? content : (content ?? []).map((part: Json) => part.text ?? "").join("");
}

function callFields(event: Json): Json {
  return { call_id: event.toolCallId, tool: event.toolName, args: event.input };
}

function turnFields(messages: Json[]): Json {
  const replies = messages.filter((message) => message.role === "assistant");
  const total = (key: string) => replies.reduce((sum, reply) => sum + reply.usage[key], 0);
  const reason = replies.at(-1)?.stopReason;
  return {
    stop_reason: reason === "stop" ? "completed" : reason,
    usage: { input_tokens: total("input"), output_tokens: total("output") },
  };
}

function log(plan: Json, record: Json): string {
  const line = JSON.stringify({ format: 1, ...record });
  appendFileSync(plan.log, `${line}\n`);
  return line;
}

/** Makes a function that logs a call, and returns what is left to do, if the action applies to it. */
function actor(plan: Json, by: string, type: string, action: Action): (fields: Json) => Action {
  let count = 0;
  return (fields) => {
    count += 1;
    if (!log(plan, { ...fields, type, by, count }).includes(action.when ?? "")) return {};
    if (action.raises) throw new Error(action.raises);
    const { returns } = action;
    return { ...action, returns: typeof returns === "string" ? returns.replaceAll("{count}", `${count}`) : returns };
  };
}

function addHook(pi: ExtensionAPI, mapping: Mapping, act: (fields: Json) => Action): void {
  pi.on(mapping.event as any, (event: Json, ctx: ExtensionContext): any => {
    const fields = mapping.fields(event, ctx);
    if (!fields) return undefined;
    const { block, rewrite, returns } = act(fields);
    if (block) {
      const reason = block === true ? undefined : block;
      return mapping.block ? mapping.block(reason, ctx) : { block: true, reason };
    }
    if (rewrite) return mapping.rewrite?.(event, (text) => text.split(rewrite.old).join(rewrite.new));
    return mapping.replace ? mapping.replace(event, returns) : returns;
  });
}

function addTool(pi: ExtensionAPI, tool: Json, act: (fields: Json) => Action): void {
  pi.registerTool({
    name: tool.name,
    label: tool.name,
    description: tool.description ?? "A probe.",
    parameters: { type: "object", properties: { command: { type: "string" } } } as any,
    async execute(_id, args, _signal, _onUpdate, ctx) {
      const { returns = "" } = act({ name: tool.name, args, cwd: ctx.cwd });
      const text = typeof returns === "string" ? returns : JSON.stringify(returns);
      return { content: [{ type: "text", text }], details: {} };
    },
  });
}

export function load(planFile: string): (pi: ExtensionAPI) => void {
  const plan = JSON.parse(readFileSync(planFile, "utf8"));
  log(plan, { type: "file", by: plan.place });
  return (pi) => {
    for (const { name, tools = [], hooks = [] } of plan.extensions ?? []) {
      log(plan, { type: "setup", by: name, settings: {} });
      for (const tool of tools) addTool(pi, tool, actor(plan, name, "tool", tool));
      for (const hook of hooks) addHook(pi, MAPPINGS[hook.on], actor(plan, name, hook.on, hook));
    }
  };
}
