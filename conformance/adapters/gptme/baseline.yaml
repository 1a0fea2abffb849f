format: 1
cases:
  core.acp.cancelled/during.a-command.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.acp.cancelled/during.a-reply.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.acp.channel-is-private/reads-and-prints.acp:
    verdict: fail
    reason: Over ACP, a command that reads its standard input has no result.
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.acp.session-directory/foreground.acp:
    verdict: fail
    reason: Over ACP, commands run where the agent was started, and not in the session's directory.
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.calls.bad-arguments/missing.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.edit-old:
    verdict: unsupported
    reason: the adapter puts old inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/wrong-type.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.malformed/arguments.a-string:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.malformed/arguments.an-array:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.malformed/arguments.empty:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.malformed/arguments.not-json:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.malformed/arguments.null:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.calls.unknown-tool/name.like-a-built-in:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.calls.unknown-tool/name.plain:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.cancel.ends-the-turn/before-the-reply:
    verdict: fail
    reason: After SIGINT, a headless run goes on asking the model, and exits with status 0.
  core.cancel.ends-the-turn/during-a-command:
    verdict: fail
    reason: After SIGINT, a headless run goes on asking the model, and exits with status 0.
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: After a signal it can exit and leave commands and background jobs running.
  core.cancel.not-a-success/signal.int:
    verdict: fail
    reason: After SIGINT, a headless run goes on asking the model, and exits with status 0.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A cancel leaves a command's children running if they ignore SIGTERM.
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent's calls are text, and the case is about native ones
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.id-and-name-repeated:
    verdict: fail
    reason: When each delta repeats a call's id and name, they end up inside its arguments.
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Calls that come with empty ids are dropped, and the run exits with 0.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.noise/byte-order-mark.first:
    verdict: fail
    reason: A byte-order mark, or Azure's filter reports, in a stream end the run.
  core.dialects.noise/stream.filter-reports:
    verdict: fail
    reason: A byte-order mark, or Azure's filter reports, in a stream end the run.
  core.dialects.text/answer.list-of-parts:
    verdict: fail
    reason: A refusal, or content that is a list of parts, ends the run with an error of its own.
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.refusal:
    verdict: fail
    reason: A refusal, or content that is a list of parts, ends the run with an error of its own.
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
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.keeps-line-endings/endings.lone-carriage-return:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line the same ending.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line the same ending.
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
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.prints-the-answer/longer-than-a-pipe-holds:
    verdict: fail
    reason: An answer of 260 KB has not been printed after 75 s.
  core.history.call-names/name.leaked-token:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.history.call-names/name.nul:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.history.call-names/name.space-and-slash:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.history.call-names/name.too-long:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: Repeated and very long ids are replayed as they came.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: Repeated and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Repeated and very long ids are replayed as they came.
  core.history.refused-prompt/words.acp:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_tool_call.rewrite
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_tool_call.rewrite
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the adapter offers no probe.on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.timeout_s
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: After a signal it can exit and leave commands and background jobs running.
  core.jobs.end-with-the-agent/signal.int:
    verdict: fail
    reason: After a signal it can exit and leave commands and background jobs running.
  core.jobs.then-silence/five-more-turns.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: a call to shell has no place for `background` in text
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: fail
    reason: An MCP tool's schema is passed on although OpenAI refuses it, so every request fails.
  core.mcp.empty-arguments/no-delta:
    verdict: fail
    reason: A call whose arguments are empty or not a JSON object gets no result, and the run exits with 0.
  core.mcp.every-page/third-page:
    verdict: fail
    reason: Only the first page of an MCP server's tools is offered.
  core.mcp.no-replay/hangs-up:
    verdict: fail
    reason: An MCP call whose connection breaks has no result after 30 s.
  core.mcp.renews-the-session/forgotten:
    verdict: fail
    reason: When an MCP server has forgotten its session, no new one is started.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: A stdio MCP server that ignores the end of its input outlives the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A stdio MCP server that ignores the end of its input outlives the agent.
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: Only the first part of an MCP result reaches the model.
  core.mcp.whole-result/parts-then-an-error:
    verdict: fail
    reason: Only the first part of an MCP result reaches the model.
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
  core.read.slice/only-newlines-end-a-line:
    verdict: fail
    reason: A form feed or a Unicode line separator counts as the end of a line, so a slice shows other lines than those asked for.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.goes-back/beside-a-call-that-fails:
    verdict: fail
    reason: A call to a tool that does not exist ends a headless run with status 0, before the model is told.
  core.reasoning.goes-back/between-two-calls:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.reasoning.goes-back/two-steps:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.reasoning.later-turns/after-a-restart:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the agent's calls are text, and the case is about native ones
  core.reasoning.later-turns/second-prompt.terminal:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.reasoning.never-in-part/cancelled.acp:
    verdict: fail
    reason: Over ACP, a cancel removes the session, so the next prompt is refused.
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: fail
    reason: With a local provider, reasoning does not go back in the field that it came in.
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: fail
    reason: A pause that is named in `retry-after-ms` is not kept.
  core.search.always-answers/odd-neighbours.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.always-answers/odd-neighbours.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-path/odd-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.any-path/odd-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-path/one-file:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/files:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.beside-latin-1:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.long:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.any-text-file/line.not-ascii:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/hidden-or-linked.glob-hidden:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.glob-hidden-in-the-pattern:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/hidden-or-linked.grep-hidden:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/hidden-or-linked.grep-linked:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.asked-by-name/ignored.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.asked-by-name/ignored.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.bounded/matches.many-lines:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.bounded/matches.one-long-line:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-names/one-directory.absolute:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-names/one-directory.relative:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-names/tree:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.finds-text/one-directory.absolute:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-text/one-directory.relative:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.finds-text/tree:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.no-runaway/nested-repeats:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.reports-failure/missing-directory.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.reports-failure/missing-directory.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.reports-failure/open-bracket:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.says-cut/many-files.glob:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.says-cut/many-files.grep:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.long-option:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.quotes-and-blanks:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/found.short-option:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.text-is-data/never-run:
    verdict: unsupported
    reason: the agent lacks grep
  core.search.usual-patterns/glob.braces:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.directory:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.dot-slash:
    verdict: unsupported
    reason: the agent lacks glob
  core.search.usual-patterns/glob.in-full:
    verdict: unsupported
    reason: the agent lacks glob
  core.session.goes-on-after-any-ending/cancel.among-white-space.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.session.goes-on-after-any-ending/cancel.before-the-reply.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.session.goes-on-after-any-ending/reply.refused.acp:
    verdict: fail
    reason: Over ACP, a refused request drops the turn's earlier results from the conversation.
  core.session.goes-on-after-cancel/quick-gated-quick.acp:
    verdict: unsupported
    reason: the agent's calls are text, and the case is about native ones
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the turn, and a call that arrives afterwards still runs.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-ends-the-call/command.printing:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-ends-the-call/command.silent:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-keeps-output/both-streams:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-kills/family.ignoring-term:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-kills/family.ordinary:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-not-early/an-earlier-call-had-one:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.timeout-not-early/well-within:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.shell.waits/command.output-closed:
    verdict: fail
    reason: A command that closes its output is ended before it has finished.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.interleaved/two-writes:
    verdict: fail
    reason: Two calls whose deltas are interleaved are dropped, and the run exits with 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/call-arrives-afterwards.headless:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/during-a-command.cancel:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: After SIGTERM, a sub-agent asks the model again.
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.failure-is-local/refused:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.own-answer/two-in-turn:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.same-rules/unapproved-command:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.subagents.same-rules/write-outside:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.subagents.says-failed/refused.at-once:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.says-failed/refused.half-way:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.subagents.task-and-answer/after-its-own-calls:
    verdict: unsupported
    reason: the agent showed no sign of `delegate.waits`
  core.terminal.text-switches-nothing/sequences.in-output:
    verdict: fail
    reason: Escape sequences in a command's output reach the terminal, and change how it draws.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no probe.places.project
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks settings.trusted_directory
  core.write.exact-endings/content.no-final-newline:
    verdict: fail
    reason: A write adds a final newline.
  core.write.failed-save/disk-full:
    verdict: fail
    reason: A save that fails leaves the file cut short.
