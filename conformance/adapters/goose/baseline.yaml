format: 1
cases:
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.calls.bad-arguments/false-as-a-string:
    verdict: unsupported
    reason: the agent lacks edit.replace_all
  core.calls.bad-arguments/missing.read-path:
    verdict: unsupported
    reason: the adapter puts path inside a text, so it cannot be missing or mistyped
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: On SIGTERM it exits and leaves the command running.
  core.cancel.not-a-success/signal.int:
    verdict: fail
    reason: After SIGINT, a headless run exits with status 0.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A cancel leaves a command's children running if they ignore SIGTERM.
  core.context.no-summary-no-loss/empty:
    verdict: fail
    reason: An empty summary replaces the conversation.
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
    reason: Of two calls with no index, or with the same one, the second is dropped without a word.
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Of two calls with no index, or with the same one, the second is dropped without a word.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.one-index-for-all:
    verdict: fail
    reason: Of two calls with no index, or with the same one, the second is dropped without a word.
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.finish-reason-error:
    verdict: fail
    reason: A reply that ends with a failure as its finish reason is printed as whole, with status 0.
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: fail
    reason: A reply that ends with a failure as its finish reason is printed as whole, with status 0.
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.noise/byte-order-mark.first:
    verdict: fail
    reason: A byte-order mark at the start of a stream loses its first event.
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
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
  core.edit.matches-line-endings/at-an-end.first-line:
    verdict: fail
    reason: New lines get a bare line feed in a file whose lines end in CRLF.
  core.edit.matches-line-endings/at-an-end.unfinished-last-line:
    verdict: fail
    reason: New lines get a bare line feed in a file whose lines end in CRLF.
  core.edit.matches-line-endings/crlf.new-lines:
    verdict: fail
    reason: New lines get a bare line feed in a file whose lines end in CRLF.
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
  core.headless.fails-loudly/after-a-call:
    verdict: fail
    reason: After the provider has refused the run, it exits with status 0.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: fail
    reason: After the provider has refused the run, it exits with status 0.
  core.headless.fails-loudly/refused.bad-request:
    verdict: fail
    reason: After the provider has refused the run, it exits with status 0.
  core.headless.fails-loudly/refused.unauthorised:
    verdict: fail
    reason: After the provider has refused the run, it exits with status 0.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: A last reply of only white space ends the run with 0 and no notice.
  core.headless.says-why/body.plain-text:
    verdict: fail
    reason: The reason for a refusal is not shown if it comes as plain text.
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
    reason: the agent lacks probe.on.before_tool_call.rewrite
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call.rewrite
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the agent showed no sign of `stop_flag`
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent showed no sign of `stop_flag`
  core.hooks.timeout/hook.hangs:
    verdict: fail
    reason: A hook that has timed out is left running.
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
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
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.mcp.any-name/dots-and-length.four-tools:
    verdict: fail
    reason: An MCP tool is offered under a name with a dot, which providers refuse.
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: fail
    reason: An MCP tool's schema is passed on although OpenAI refuses it, so every request fails.
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: fail
    reason: An MCP tool's schema is passed on although OpenAI refuses it, so every request fails.
  core.mcp.endless-list/same-page-again:
    verdict: fail
    reason: An MCP server that repeats a page of its tools keeps the session from starting.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: The processes that a stdio MCP server started outlive the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: The processes that a stdio MCP server started outlive the agent.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: An MCP result that is only structured content reaches the model as "(empty result)".
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: An MCP result's structured content is dropped when it also has text.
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
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.latin-1:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.utf-16-be:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.read.other-encodings/encoding.utf-16-le:
    verdict: unsupported
    reason: the agent lacks read.own_tool
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: The signature of a reasoning detail does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the pause before a retry.
  core.retries.lasting-failure/status.bad-request:
    verdict: fail
    reason: A request that was refused with 400 or 404 is sent again more than once.
  core.retries.lasting-failure/status.no-such-model:
    verdict: fail
    reason: A request that was refused with 400 or 404 is sent again more than once.
  core.retries.no-credit/answer.payment-required:
    verdict: fail
    reason: After the provider has refused the run, it exits with status 0.
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.waits-as-asked/header.date:
    verdict: fail
    reason: A pause that is named as a date with a 503, or in `retry-after-ms`, is not kept.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: fail
    reason: A pause that is named as a date with a 503, or in `retry-after-ms`, is not kept.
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
  core.session.damaged-line/power-cut.half-a-line:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
  core.session.damaged-line/power-cut.zeros:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
  core.shell.contained/command.signals-its-group:
    verdict: fail
    reason: A command that signals its own process group ends the agent.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: A command killed by a signal reads as a success.
  core.shell.survives-a-flood/short-lines:
    verdict: fail
    reason: A flood of short lines of output takes gigabytes of memory.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A timeout leaves the command's children running.
  core.shell.timeout-kills/family.ordinary:
    verdict: fail
    reason: A timeout leaves the command's children running.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that a content filter cut is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: When the body ends early, it prints the partial text and exits with status 0.
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: On SIGTERM it exits and leaves the command running.
  core.subagents.same-rules/blocking-hook:
    verdict: fail
    reason: A hook that blocks a call does not hold for a sub-agent's calls.
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.same-rules/denied-read:
    verdict: unsupported
    reason: the agent lacks settings.deny_read
  core.subagents.same-rules/write-outside:
    verdict: unsupported
    reason: the agent lacks settings.workspace_only
  core.terminal.restored-at-a-signal/at-the-prompt.int:
    verdict: fail
    reason: A signal at the prompt leaves the terminal without echo.
  core.terminal.restored-at-a-signal/at-the-prompt.term:
    verdict: fail
    reason: A signal at the prompt leaves the terminal without echo.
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
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
