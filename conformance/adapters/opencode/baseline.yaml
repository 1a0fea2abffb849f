format: 1
cases:
  core.acp.session-directory/background.acp:
    verdict: unsupported
    reason: the agent lacks shell.background
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT, SIGTERM or SIGHUP it exits and leaves the command running.
  core.context.compaction-ends/always-over:
    verdict: fail
    reason: While replies report more than the window, it compacts and continues without end.
  core.context.no-summary-no-loss/empty:
    verdict: fail
    reason: An empty summary replaces the conversation.
  core.context.overflow-ends/only-the-summary-fits:
    verdict: fail
    reason: When the compacted history is still refused, the run does not end.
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
    reason: A call delta with neither index nor id ends the run with "Expected 'id' to be a string".
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Two calls with empty ids both run, but only the last goes back, under the empty id.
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
    verdict: intermittent
    reason: Content that is a list of parts ends the run with a validation error, which it sometimes retries.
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
    reason: In a file of mixed endings, an edit gives its context lines a CRLF and adds a blank line after them.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: In a file of mixed endings, an edit gives its context lines a CRLF and adds a blank line after them.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: In a file of mixed endings, an edit gives its context lines a CRLF and adds a blank line after them.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: In a file of mixed endings, an edit gives its context lines a CRLF and adds a blank line after them.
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
  core.edit.literal-new/everywhere.dollars:
    verdict: fail
    reason: With replace-all, dollar sequences in the new text are expanded.
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: A blank last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: A blank last reply ends the run with 0 and no notice.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.history.blank-replies/then-a-prompt.only-reasoning:
    verdict: fail
    reason: A reply with only reasoning is replayed as a message with empty content.
  core.history.doubled-id/two-commands:
    verdict: fail
    reason: Both commands run, but the model gets one call and one result.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Reused and very long ids are replayed as they came.
  core.history.refused-prompt/words.acp:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A refused prompt stays in the history, so later prompts are refused too.
  core.history.refused-result/words:
    verdict: fail
    reason: A result that the provider refused stays in the history, so later prompts are refused too.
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
    reason: The tools a.b and a_b get one name, and one of them is lost.
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: fail
    reason: A schema that providers refuse, such as one with `anyOf` at its root, is sent unchanged.
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: fail
    reason: A schema that providers refuse, such as one with `anyOf` at its root, is sent unchanged.
  core.mcp.child-fails-alone/noisy-then-dead:
    verdict: fail
    reason: An MCP server that writes a megabyte to standard error as it starts gets no tools offered.
  core.mcp.no-replay/hangs-up:
    verdict: fail
    reason: When the connection breaks in a call, no result comes.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: On SIGTERM, an MCP server that runs as a child process is left running.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: The structured content of a failed call is dropped.
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: With text and structured content, the model gets only the text.
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the adapter offers no move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the adapter offers no move
  core.permissions.boundary/edit-through-a-link:
    verdict: fail
    reason: With outside directories denied, a write or an edit through a link changes a file outside the project.
  core.permissions.boundary/into-a-sibling:
    verdict: fail
    reason: With outside directories denied, a write or an edit through a link changes a file outside the project.
  core.permissions.search-obeys/aimed-at-it:
    verdict: fail
    reason: A file that a rule denies to `read` is reached through a link, or by `grep`.
  core.permissions.search-obeys/needle-in-both:
    verdict: fail
    reason: A file that a rule denies to `read` is reached through a link, or by `grep`.
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: The signature in reasoning_details does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.search.any-path/one-file:
    verdict: fail
    reason: A search aimed at one file also returns the files beside it.
  core.search.any-text-file/line.beside-latin-1:
    verdict: fail
    reason: A matching line with a Latin-1 byte fails the whole search.
  core.search.asked-by-name/hidden-or-linked.glob-hidden-in-the-pattern:
    verdict: fail
    reason: A pattern that names a hidden directory finds nothing.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.reports-failure/missing-directory.grep:
    verdict: fail
    reason: A search in a directory that is gone says that no files were found.
  core.search.usual-patterns/glob.dot-slash:
    verdict: fail
    reason: '`./docs/*.md` finds nothing, while `docs/*.md` works.'
  core.search.usual-patterns/glob.in-full:
    verdict: fail
    reason: An absolute pattern finds nothing.
  core.session.damaged-line/power-cut.half-a-line:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
  core.session.damaged-line/power-cut.zeros:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
  core.session.resumes-after-any-ending/step-limit:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.shell.contained/command.signals-its-group:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.reports-failure/ending.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: When a signal kills the command, no result comes.
  core.shell.reports-failure/ending.silent:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-1:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.reports-failure/ending.status-173:
    verdict: fail
    reason: The result leaves out the exit status, so a failed command reads as a success.
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: The call waits for a child that holds the output open.
  core.shell.survives-a-flood/short-lines:
    verdict: intermittent
    reason: In some runs it grows by about as much as the command prints.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the timeout.
  core.shell.true-status/status.after-much-output:
    verdict: fail
    reason: The result leaves out the exit status.
  core.shell.true-status/status.alone:
    verdict: fail
    reason: The result leaves out the exit status.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: An answer that the limit of tokens ended is printed as whole, with status 0.
  core.subagents.cancel/during-a-command.cancel:
    verdict: fail
    reason: When a signal ends the agent, a sub-agent's command lives on.
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: When a signal ends the agent, a sub-agent's command lives on.
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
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
