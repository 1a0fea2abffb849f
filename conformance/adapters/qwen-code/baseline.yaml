format: 1
cases:
  core.cache.marks/follow-the-history:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.cache.same-beginning/after-a-restart:
    verdict: fail
    reason: The list of files at the start of the conversation is made anew after a resume.
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: After SIGTERM or SIGHUP the command goes on running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: After SIGTERM or SIGHUP the command goes on running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the cancel.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.keeps-pairs/twice:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.context.keeps-the-thread/between-turns:
    verdict: unsupported
    reason: the agent showed no sign of `summaries`
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.id-changes:
    verdict: fail
    reason: A call whose id changes between its deltas gets no result.
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Calls that come with neither index nor id get no result.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.opens-without-input:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.endings/stream.done-on-another-wire:
    verdict: unsupported
    reason: the case applies only to openai-responses and anthropic
  core.dialects.failures/after-some-text.finish-reason-error:
    verdict: fail
    reason: A reply whose finish reason names a failure is printed as the answer, with status 0.
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: fail
    reason: A reply whose finish reason names a failure is printed as the answer, with status 0.
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.context-keeps-endings/line.appended:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.exact-span/span.deletes-the-end-of-a-line:
    verdict: fail
    reason: Deleting the end of a line also deletes its newline.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: In a file with any CRLF, an edit turns every line ending into CRLF.
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one, so the first is changed without a word.
  core.headless.prints-the-answer/longer-than-a-pipe-holds:
    verdict: intermittent
    reason: It can exit before a long answer has gone through the pipe, and the end is lost.
  core.headless.says-why/body.bare-message:
    verdict: fail
    reason: The reason is not shown when the error's body has no top-level `error`.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: The reason is not shown when the error's body has no top-level `error`.
  core.history.blank-replies/then-a-prompt.half-a-character:
    verdict: fail
    reason: Half a surrogate pair in a reply is replayed as it came.
  core.history.blank-replies/then-a-prompt.only-reasoning:
    verdict: fail
    reason: A reply with only reasoning is replayed as a message with empty content.
  core.history.call-names/after-a-restart:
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
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: An id that another server would refuse is replayed as it came.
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
    verdict: fail
    reason: The updatedInput of a PreToolUse hook is ignored.
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: fail
    reason: The updatedInput of a PreToolUse hook is ignored.
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: After SIGTERM or SIGHUP a background job goes on running.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: After SIGTERM or SIGHUP a background job goes on running.
  core.jobs.then-silence/five-more-turns.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.between-turns.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.during-a-reply.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
  core.jobs.told-once/exit.three-together.acp:
    verdict: unsupported
    reason: the adapter offers no facts.job_notice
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
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: An MCP server that does not end when its input closes is left running.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: An MCP server that does not end when its input closes is left running.
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.boundary/edit-through-a-link:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.permissions.boundary/into-a-sibling:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.permissions.compound-commands/after-a-false-quote:
    verdict: fail
    reason: After a comment with an apostrophe, the next line's command rides on the first line's allow rule.
  core.permissions.compound-commands/after-an-allowed-part.denied:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.permissions.compound-commands/after-an-allowed-part.not-allowed:
    verdict: fail
    reason: A command inside `$(...)` rides on the allow rule of the command around it.
  core.permissions.compound-commands/hidden.in-a-substitution:
    verdict: fail
    reason: In yolo mode, a command that a rule denies runs when it stands inside `$(...)`.
  core.permissions.compound-commands/hidden.on-another-line:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.permissions.no-litter/one-command:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.permissions.quotes-join/allowed-search:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.permissions.search-obeys/aimed-at-it:
    verdict: fail
    reason: '`grep_search` shows the lines of a file that a rule forbids reading.'
  core.permissions.search-obeys/needle-in-both:
    verdict: fail
    reason: '`grep_search` shows the lines of a file that a rule forbids reading.'
  core.read.fresh-by-content/same-size-and-time:
    verdict: fail
    reason: A changed file with the same size and modification time is answered as unchanged.
  core.read.keeps-blanks/blanks:
    verdict: fail
    reason: '`read_file` leaves out the blanks at the end of each line.'
  core.read.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut between the halves of a surrogate pair.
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
    reason: The thought signature in a call's `extra_content` does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: The signature in `reasoning_details` does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: fail
    reason: Over ACP, a cancel does not end the pause before a retry.
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.waits-as-asked/an-hour:
    verdict: fail
    reason: A `Retry-After` of an hour is not kept to.
  core.search.any-text-file/line.beside-latin-1:
    verdict: intermittent
    reason: Where its own ripgrep cannot be run, a search does not find a match on a line that is not UTF-8.
  core.search.asked-by-name/ignored.glob:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at an ignored directory says that nothing matches.
  core.search.bounded/matches.one-long-line:
    verdict: intermittent
    reason: Where its own ripgrep cannot be run, a long search result can be cut inside a character, which providers refuse.
  core.search.reports-failure/missing-directory.glob:
    verdict: fail
    reason: A search in a directory that is gone says that no files were found.
  core.search.reports-failure/missing-directory.grep:
    verdict: intermittent
    reason: Where its own ripgrep cannot be run, a search in a directory that does not exist says that nothing matches.
  core.session.damaged-line/power-cut.half-a-line:
    verdict: fail
    reason: After a half-written line in the saved session, a resume loses the earlier turns without a word.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.quick-output/a-hundred-times:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.shell.runs/command.list:
    verdict: intermittent
    reason: Now and then the output of a very quick command is reported as empty.
  core.shell.stays-valid/cut-among-emoji:
    verdict: fail
    reason: Long text is cut between the halves of a surrogate pair.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A child that ignores SIGTERM outlives the timeout.
  core.stream.cut-off-call/shell:
    verdict: fail
    reason: It drops a cut-off command the first time, and runs it when it comes again.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that a filter ended is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: When a signal ends the agent, a sub-agent's command lives on.
  core.subagents.same-rules/write-outside:
    verdict: unsupported
    reason: the adapter offers no settings.workspace_only
  core.subagents.steps-are-bounded/endless-calls:
    verdict: fail
    reason: '`--max-session-turns` does not bound a sub-agent.'
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the adapter offers no facts.trust_question
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.keeps-hard-links/two-names:
    verdict: fail
    reason: It saves by rename, so the file's other names keep the old content.
