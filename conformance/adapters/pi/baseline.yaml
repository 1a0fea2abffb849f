format: 1
cases:
  core.acp.cancelled/during.a-command.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.cancelled/during.a-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.channel-is-private/reads-and-prints.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.completes/two-thousand-deltas.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.failure-is-visible/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.acp.session-directory/foreground.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-beginning/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.same-tools/a-slow-server:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: At the second overflow of a turn, a headless run exits with 0 and prints nothing.
  core.context.no-summary-no-loss/empty:
    verdict: fail
    reason: An empty summary replaces the older part of the conversation.
  core.context.overflow-ends/nothing-fits:
    verdict: fail
    reason: After an overflow that it cannot cure, a headless run exits with 0 and prints nothing.
  core.context.overflow-ends/only-the-summary-fits:
    verdict: fail
    reason: After an overflow that it cannot cure, a headless run exits with 0 and prints nothing.
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index:
    verdict: fail
    reason: A delta with neither index nor id becomes a nameless call of its own, so no call gets its arguments.
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Calls that come with empty ids run, and all go back under the empty id.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.one-index-for-all:
    verdict: fail
    reason: Of two whole calls under one index, the second is dropped without a word.
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.list-of-parts:
    verdict: fail
    reason: Content that is a list of parts is printed as [object Object].
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.refusal:
    verdict: fail
    reason: A refusal is not shown, and the run exits with 0.
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.context-keeps-endings/line.appended:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.keeps-bytes/broken-utf-8:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.far-into-the-file:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.shift-jis:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/encoding.windows-1252:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-bytes/latin-1:
    verdict: fail
    reason: An edit turns bytes that are not UTF-8 into U+FFFD.
  core.edit.keeps-line-endings/endings.lone-carriage-return:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-other-lines/match.missing-a-trailing-space:
    verdict: fail
    reason: After a loose match it saves the whole file with quotes, dashes and spaces normalised.
  core.edit.literal-new/everywhere.backslashes:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.dollars:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.sed-and-format:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.trailing-blanks:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-new/everywhere.typography:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.backslashes:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.brackets:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.dot-and-star:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.literal-old/everywhere.unbalanced:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.hundreds:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.just-one:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.new-holds-old:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.on-one-line:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.replace-all/occurrences.on-several-lines:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: fail
    reason: With JSON output it exits with status 0 after the provider refused the run.
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the agent lacks settings.shell_asks
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty last reply ends the run with 0 and no notice.
  core.headless.says-why/body.bare-message:
    verdict: fail
    reason: A 400 whose JSON has no top-level `error` ends the run with 0 and no output.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: A 400 whose JSON has no top-level `error` ends the run with 0 and no output.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.history.arguments/arguments.a-list:
    verdict: fail
    reason: Arguments that are JSON but no object are replayed as they came.
  core.history.arguments/arguments.null:
    verdict: fail
    reason: Arguments that are JSON but no object are replayed as they came.
  core.history.call-names/after-a-restart:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.empty:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.leaked-token:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.nul:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.space-and-slash:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.call-names/name.too-long:
    verdict: fail
    reason: A call's name is replayed as it came, however illegal.
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: The second of two streamed calls with one id is replayed with an empty id and name.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.refused-prompt/size:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.hup:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.int:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/signal.term:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.end-with-the-agent/turn-ends:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.in-the-background/gated:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.then-silence/five-more-turns.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-result/in-turn:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.bad-server-fails-alone/exits-at-once:
    verdict: unsupported
    reason: the agent lacks settings.stdio_mcp_servers
  core.mcp.bad-server-fails-alone/not-found:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.child-fails-alone/noisy-then-dead:
    verdict: unsupported
    reason: the agent lacks settings.stdio_mcp_servers
  core.mcp.empty-arguments/no-delta:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.endless-list/same-page-again:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.every-page/third-page:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.no-replay/hangs-up:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.renews-the-session/forgotten:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: unsupported
    reason: the agent lacks settings.stdio_mcp_servers
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: unsupported
    reason: the agent lacks settings.stdio_mcp_servers
  core.mcp.servers-stay-apart/twins:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.structured-result/success-then-failure:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.whole-result/data-beside-a-summary:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.mcp.whole-result/parts-then-an-error:
    verdict: unsupported
    reason: the agent lacks settings.mcp_servers
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.boundary/edit-through-a-link:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.boundary/into-a-sibling:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.compound-commands/after-a-false-quote:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/after-an-allowed-part.not-allowed:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.in-a-substitution:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.compound-commands/hidden.on-another-line:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.no-litter/one-command:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.permissions.quotes-join/allowed-search:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.search-obeys/aimed-at-it:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.permissions.search-obeys/needle-in-both:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.read.other-encodings/encoding.utf-16-be:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.read.other-encodings/encoding.utf-16-le:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.never-in-part/cancelled.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: A signed reasoning.text detail does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.search.asked-by-name/ignored.glob:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.usual-patterns/glob.dot-slash:
    verdict: fail
    reason: '`./docs/*.md` finds nothing, while `docs/*.md` works.'
  core.session.damaged-line/power-cut.half-a-line:
    verdict: fail
    reason: The next entry is written onto a half-written line, and the following resume loses everything before it.
  core.session.goes-on-after-any-ending/cancel.among-white-space.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/cancel.before-the-reply.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/refused-at-once.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.filtered-after-a-call.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.length-inside-a-call.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-any-ending/reply.refused.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.goes-on-after-cancel/quick-gated-quick.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.resumes-after-any-ending/step-limit:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.stream.cut-off-call/edit:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/shell:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/write.length:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.cut-off-call/write.normal-finish:
    verdict: fail
    reason: It completes cut-off arguments and runs the call.
  core.stream.dropped-call/write.body-ends-early:
    verdict: fail
    reason: When the body ends inside a call, it runs the part that arrived.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: An answer that was cut at the token limit is printed as whole, with status 0.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: When the body ends early, it prints the partial text and exits with status 0.
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/call-arrives-afterwards.headless:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.cancel/during-a-command.cancel:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.cancel/during-a-command.term:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.depth-is-bounded/chain:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.failure-is-local/refused:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.own-answer/two-in-turn:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.same-rules/blocking-hook:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.same-rules/unapproved-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_asks
  core.subagents.same-rules/write-outside:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.subagents.says-failed/refused.at-once:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.says-failed/refused.half-way:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.subagents.task-and-answer/after-its-own-calls:
    verdict: unsupported
    reason: the agent lacks delegate
  core.subagents.task-and-answer/awkward-text:
    verdict: unsupported
    reason: the agent lacks delegate
  core.terminal.restored-at-a-signal/at-the-prompt.int:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/at-the-prompt.term:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/during-a-command:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.restored-at-a-signal/during-a-reply:
    verdict: fail
    reason: After SIGTERM, the terminal is left without echo and in the agent's modes.
  core.terminal.text-switches-nothing/sequences.in-a-reply:
    verdict: fail
    reason: Escape sequences in a reply reach the terminal, and their modes stay after it quits.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks facts.trust_question
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks settings.trusted_directory
  core.write.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
