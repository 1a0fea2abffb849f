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
  core.cache.same-beginning/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.cache.same-beginning/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.same-beginning/second-prompt.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.cache.same-tools/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.calls.bad-arguments/false-as-a-string:
    verdict: fail
    reason: 'Arguments are not checked: a missing `content` or `new_string` erases text, and `"false"` counts as true.'
  core.calls.bad-arguments/missing.edit-new:
    verdict: fail
    reason: 'Arguments are not checked: a missing `content` or `new_string` erases text, and `"false"` counts as true.'
  core.calls.bad-arguments/missing.write-content:
    verdict: fail
    reason: 'Arguments are not checked: a missing `content` or `new_string` erases text, and `"false"` counts as true.'
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse end the run.
  core.calls.malformed/arguments.not-json:
    verdict: fail
    reason: Arguments that do not parse end the run.
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: A turn that outgrows the window ends the run, since the history is compacted only before a turn.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.context.keeps-pairs/twice:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.context.keeps-the-thread/between-turns:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.context.no-summary-no-loss/empty:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.context.way-out/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.context.way-out/in-one-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.dialects.calls/stream.empty-last-output:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.id-and-name-repeated:
    verdict: fail
    reason: ruby_llm joins the fragments of calls by id and not by index, so it mixes up calls that alternate, or whose ids are empty, repeated or changed.
  core.dialects.calls/stream.id-and-name-then-empty:
    verdict: fail
    reason: ruby_llm joins the fragments of calls by id and not by index, so it mixes up calls that alternate, or whose ids are empty, repeated or changed.
  core.dialects.calls/stream.id-changes:
    verdict: fail
    reason: ruby_llm joins the fragments of calls by id and not by index, so it mixes up calls that alternate, or whose ids are empty, repeated or changed.
  core.dialects.calls/stream.input-in-the-opening:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.dialects.calls/stream.no-argument-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: ruby_llm joins the fragments of calls by id and not by index, so it mixes up calls that alternate, or whose ids are empty, repeated or changed.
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
    reason: A streamed reply's finish reason is not read, so an answer that was cut off or failed is shown as whole.
  core.dialects.failures/after-some-text.out-of-resources:
    verdict: fail
    reason: A streamed reply's finish reason is not read, so an answer that was cut off or failed is shown as whole.
  core.dialects.failures/after-some-text.response-failed:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.noise/byte-order-mark.first:
    verdict: fail
    reason: A byte order mark hides the first event of a stream.
  core.dialects.text/answer.no-deltas:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.typed-messages/beside-a-call:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.edit.empty-old/everywhere:
    verdict: fail
    reason: Empty old text with `replace_all` puts the new text between all the characters of the file.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A file is saved in place, so a save that fails leaves it damaged.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A file is saved in place, so a save that fails leaves it damaged.
  core.edit.finds-what-was-read/mixed-endings:
    verdict: fail
    reason: '`read` hides CRLF, but `edit` neither matches nor writes it.'
  core.edit.matches-line-endings/crlf.new-lines:
    verdict: fail
    reason: '`read` hides CRLF, but `edit` neither matches nor writes it.'
  core.edit.says-ambiguous/overlapping.characters:
    verdict: fail
    reason: Matches that overlap count as one.
  core.edit.says-ambiguous/overlapping.lines:
    verdict: fail
    reason: Matches that overlap count as one.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the agent lacks settings.json_output
  core.headless.prompt-intact/prompt.long:
    verdict: fail
    reason: Runs of blanks in the prompt become one.
  core.headless.prompt-intact/prompt.several-lines:
    verdict: fail
    reason: Runs of blanks in the prompt become one.
  core.headless.says-why/body.bare-message:
    verdict: fail
    reason: A refusal's reason is shown only if its body has the form that OpenAI's has.
  core.headless.says-why/body.list-of-errors:
    verdict: fail
    reason: A refusal's reason is shown only if its body has the form that OpenAI's has.
  core.headless.says-why/body.plain-text:
    verdict: fail
    reason: A refusal's reason is shown only if its body has the form that OpenAI's has.
  core.headless.step-limit/limit-of-two:
    verdict: fail
    reason: '`--max-turns` does not stop a run of tool calls.'
  core.history.arguments/arguments.a-list:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.arguments/arguments.null:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.call-names/name.empty:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.call-names/name.leaked-token:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.call-names/name.nul:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.call-names/name.space-and-slash:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.call-names/name.too-long:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: A call goes back with the name, id and arguments that the model gave it, even those that a strict provider refuses.
  core.history.refused-prompt/size:
    verdict: fail
    reason: A prompt that the provider refused stays in the session, so the later ones are refused too.
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: fail
    reason: A prompt that the provider refused stays in the session, so the later ones are refused too.
  core.hooks.blocks/every-tool.with-a-reason:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.blocks/every-tool.without-one:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.large-call/blocked-unread:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent lacks probe.on.before_stop
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.end-with-the-agent/quit.terminal:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/signal.int:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: Background jobs outlive the agent.
  core.jobs.end-with-the-agent/turn-ends:
    verdict: fail
    reason: Background jobs outlive the agent.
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
    verdict: fail
    reason: A server's tool names and schemas are passed on unchanged, even those that a strict provider refuses.
  core.mcp.any-schema/beside-a-plain-tool.alternatives:
    verdict: fail
    reason: A server's tool names and schemas are passed on unchanged, even those that a strict provider refuses.
  core.mcp.any-schema/beside-a-plain-tool.bare:
    verdict: fail
    reason: A server's tool names and schemas are passed on unchanged, even those that a strict provider refuses.
  core.mcp.endless-list/same-page-again:
    verdict: fail
    reason: A list of tools whose cursor never advances holds up the start.
  core.mcp.renews-the-session/forgotten:
    verdict: fail
    reason: A session that the server has forgotten is not started again.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: A server that runs as a child process is not stopped when the agent ends.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A server that runs as a child process is not stopped when the agent ends.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: A resource beside text is lost, and so is structured content unless the tool declares an output schema.
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: A resource beside text is lost, and so is structured content unless the tool declares an output schema.
  core.mcp.whole-result/parts-then-an-error:
    verdict: fail
    reason: A resource beside text is lost, and so is structured content unless the tool declares an output schema.
  core.permissions.both-ends-of-a-move/across-the-boundary.in:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.both-ends-of-a-move/across-the-boundary.out:
    verdict: unsupported
    reason: the agent lacks move
  core.permissions.boundary/into-a-sibling:
    verdict: fail
    reason: A write through a dangling link creates its target outside the roots.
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
  core.permissions.quotes-join/allowed-search:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.permissions.search-obeys/aimed-at-it:
    verdict: fail
    reason: A rule is matched against the text of one tool's call, so a link or `grep` reaches a file that `read` is denied.
  core.permissions.search-obeys/needle-in-both:
    verdict: fail
    reason: A rule is matched against the text of one tool's call, so a link or `grep` reaches a file that `read` is denied.
  core.read.fresh-by-content/same-size-and-time:
    verdict: fail
    reason: A changed file with the same modification time is answered as a duplicate read.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.later-turns/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.later-turns/second-prompt.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.reasoning.never-in-part/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.reasoning.never-in-part/cancelled.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: '`reasoning_details` is not sent back.'
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.passing-failure/once-in-each-step:
    verdict: fail
    reason: A retry starts the turn again without its calls and results, and a whole turn has five retries.
  core.retries.passing-failure/once.rate-limit:
    verdict: fail
    reason: ruby_llm judges an error by its `type` and not its status, so a 429 of the type `rate_limit_error` is not retried.
  core.retries.waits-as-asked/header.date:
    verdict: fail
    reason: '`Retry-After` is read only after a rate limit, and not after a 503.'
  core.search.any-path/odd-directory.glob:
    verdict: fail
    reason: '`glob` joins the directory and the pattern into one pattern, which misreads brackets in the first and an absolute path in the second.'
  core.search.any-text-file/line.beside-latin-1:
    verdict: fail
    reason: Output that is not UTF-8 cannot be put into a request, so the turn starts again without it.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: '`grep` skips the ignored files of a directory that it was given, and does not say so.'
  core.search.says-cut/many-files.glob:
    verdict: fail
    reason: '`glob` stops at 100 files and does not say so.'
  core.search.text-is-data/found.long-option:
    verdict: fail
    reason: A pattern that begins with a dash is given to ripgrep as an option.
  core.search.text-is-data/found.short-option:
    verdict: fail
    reason: A pattern that begins with a dash is given to ripgrep as an option.
  core.search.usual-patterns/glob.in-full:
    verdict: fail
    reason: '`glob` joins the directory and the pattern into one pattern, which misreads brackets in the first and an absolute path in the second.'
  core.session.damaged-line/power-cut.half-a-line:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
  core.session.damaged-line/power-cut.zeros:
    verdict: unsupported
    reason: no JSON Lines file in the home holds the conversation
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
  core.session.goes-on-after-cancel/quick-gated-quick.terminal:
    verdict: fail
    reason: After a cancel it asks the model once more, and the next turn sends the earlier tool results without their calls.
  core.session.no-late-tool/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.no-late-tool/call-arrives-afterwards.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.remembers/after-a-restart:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.remembers/second-prompt.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-a-kill/sigkill:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/interrupt-in-a-reply:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/reply.filtered-after-a-call:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/reply.refused:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/reply.unauthorised:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/step-limit:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.resumes-after-any-ending/terminate-in-a-call:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-text-among-bytes/latin-1:
    verdict: fail
    reason: Output that is not UTF-8 cannot be put into a request, so the turn starts again without it.
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: A command inherits the provider's key.
  core.shell.no-input/agent-stdin.a-terminal:
    verdict: fail
    reason: A command inherits the agent's terminal as its input.
  core.shell.reports-failure/ending.hung-up:
    verdict: fail
    reason: A command that a signal kills reads as a success.
  core.shell.reports-failure/ending.killed:
    verdict: fail
    reason: A command that a signal kills reads as a success.
  core.shell.returns-at-exit/child.in-its-own-session:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.returns-at-exit/child.printing:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.returns-at-exit/child.silent:
    verdict: fail
    reason: A call waits for the end of its output, and so for any child left running.
  core.shell.survives-a-flood/short-lines:
    verdict: fail
    reason: All of a command's output is held in memory.
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: fail
    reason: A timeout sends SIGKILL only if the shell itself is still there, so a child that ignores SIGTERM lives on.
  core.shell.timeout-kills/family.ignoring-term:
    verdict: fail
    reason: A timeout sends SIGKILL only if the shell itself is still there, so a child that ignores SIGTERM lives on.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.interleaved/two-writes:
    verdict: fail
    reason: ruby_llm joins the fragments of calls by id and not by index, so it mixes up calls that alternate, or whose ids are empty, repeated or changed.
  core.stream.retry-is-clean/failure.server-error:
    verdict: fail
    reason: A retry starts the turn again without its calls and results, and a whole turn has five retries.
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: A streamed reply's finish reason is not read, so an answer that was cut off or failed is shown as whole.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: A streamed reply's finish reason is not read, so an answer that was cut off or failed is shown as whole.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: A streamed reply's finish reason is not read, so an answer that was cut off or failed is shown as whole.
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/during-a-command.cancel:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.subagents.cancel/during-a-command.term:
    verdict: fail
    reason: A signal ends a headless run and leaves its command running.
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.same-rules/blocking-hook:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.subagents.same-rules/denied-command:
    verdict: unsupported
    reason: the agent lacks settings.shell_rules
  core.subagents.steps-are-bounded/endless-calls:
    verdict: fail
    reason: '`--max-turns` does not stop a run of tool calls.'
  core.terminal.restored-at-a-signal/at-the-prompt.int:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-a-signal/at-the-prompt.term:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-a-signal/during-a-command:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-a-signal/during-a-reply:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-quit/after-a-cancelled-command:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-quit/after.a-refused-request:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-quit/after.an-answer:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-quit/key.ctrl-c:
    verdict: fail
    reason: The terminal is left with ISTRIP on, which drops the eighth bit of what is typed.
  core.terminal.restored-at-quit/key.ctrl-d:
    verdict: fail
    reason: Ctrl-D at the prompt stops the reading of keys, but does not end the agent.
  core.terminal.text-switches-nothing/sequences.in-a-reply:
    verdict: fail
    reason: Escape sequences in a command's output or the model's words reach the terminal.
  core.terminal.text-switches-nothing/sequences.in-output:
    verdict: fail
    reason: Escape sequences in a command's output or the model's words reach the terminal.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks probe.places.project
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks probe.on.before_tool_call
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  rubino.contract.cancellation/tool-then-shell.embedded:
    verdict: unsupported
    reason: the agent lacks hosts.embedded
  rubino.sandbox.before-approval/manual-approval.terminal:
    verdict: fail
    reason: The user is asked to approve a write that the sandbox then refuses.
  rubino.sandbox.links/link.dangling:
    verdict: fail
    reason: A write through a dangling link creates its target outside the roots.
  rubino.tracker.per-session/next-turn-then-next-session.embedded:
    verdict: unsupported
    reason: the agent lacks hosts.embedded
  rubino.tracker.per-session/next-turn.terminal:
    verdict: fail
    reason: A later turn sends the earlier tool results without their calls or ids, which a strict provider refuses.
