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
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.cache.same-beginning/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.cache.same-tools/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
  core.calls.malformed/arguments.empty:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
  core.calls.malformed/arguments.not-json:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
  core.cancel.no-late-tool/write-later-in-the-batch:
    verdict: fail
    reason: After a cancel, the later calls of the same reply still run.
  core.cancel.no-orphans/signal.hup:
    verdict: fail
    reason: On SIGTERM or SIGHUP it exits and leaves commands and background jobs running.
  core.cancel.no-orphans/signal.term:
    verdict: fail
    reason: On SIGTERM or SIGHUP it exits and leaves commands and background jobs running.
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: A cancel leaves a command's children running if they ignore SIGTERM.
  core.context.finishes-the-turn/twice:
    verdict: fail
    reason: When the provider refuses a request as too long, the run ends with no attempt to compact.
  core.context.keeps-instructions/workspace-and-subdirectory:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.context.keeps-pairs/twice:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.context.keeps-the-thread/between-turns:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.context.no-summary-no-loss/empty:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.context.way-out/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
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
    reason: Of two calls with no index, or with the same one, the second is dropped without a word.
  core.dialects.calls/stream.no-index-and-empty-ids:
    verdict: fail
    reason: Calls that come in one chunk with the reply's text, or with empty ids, are dropped, and the run exits with 0.
  core.dialects.calls/stream.no-output-index:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.dialects.calls/stream.one-chunk-without-types:
    verdict: fail
    reason: Calls that come in one chunk with the reply's text, or with empty ids, are dropped, and the run exits with 0.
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
  core.dialects.legal-forms/whole.the-reply:
    verdict: fail
    reason: Calls that come in one chunk with the reply's text, or with empty ids, are dropped, and the run exits with 0.
  core.dialects.noise/byte-order-mark.first:
    verdict: fail
    reason: A byte-order mark, or Azure's filter reports, in a stream end the run.
  core.dialects.noise/stream.filter-reports:
    verdict: fail
    reason: A byte-order mark, or Azure's filter reports, in a stream end the run.
  core.dialects.text/answer.list-of-parts:
    verdict: fail
    reason: Content that is a list of parts is printed as JSON.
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
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.changed:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.inserted:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.context-keeps-endings/line.removed:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-with-a-hard-link:
    verdict: fail
    reason: A save that fails leaves the file cut short.
  core.edit.keeps-line-endings/endings.mixed-mostly-crlf:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.edit.keeps-line-endings/endings.mixed-mostly-lf:
    verdict: fail
    reason: An edit gives every line of a file with mixed endings a CRLF.
  core.headless.ends/child-left-running:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the agent lacks shell.timeout_s
  core.headless.exits-zero/after-one-dropped-stream:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the agent lacks settings.json_output
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the agent lacks settings.shell_asks
  core.headless.no-silent-ending/after-a-call.empty:
    verdict: fail
    reason: An empty or filtered last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.filtered:
    verdict: fail
    reason: An empty or filtered last reply ends the run with 0 and no notice.
  core.headless.no-silent-ending/after-a-call.white-space:
    verdict: fail
    reason: An empty or filtered last reply ends the run with 0 and no notice.
  core.headless.prints-the-answer/after-a-call:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.headless.prints-the-answer/at-once:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.headless.prints-the-answer/longer-than-a-pipe-holds:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.history.arguments/arguments.a-list:
    verdict: fail
    reason: Arguments that are JSON but no object are replayed as they came.
  core.history.arguments/arguments.blank:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
  core.history.arguments/arguments.null:
    verdict: fail
    reason: Arguments that are JSON but no object are replayed as they came.
  core.history.blank-replies/then-a-prompt.empty:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.blank-replies/then-a-prompt.half-a-character:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.blank-replies/then-a-prompt.only-reasoning:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.blank-replies/then-a-prompt.white-space:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.call-names/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.call-names/name.empty:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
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
    reason: Repeated and very long ids are replayed as they came.
  core.history.foreign-ids/id.long-and-alike:
    verdict: fail
    reason: Repeated and very long ids are replayed as they came.
  core.history.foreign-ids/id.reused-by-the-next-reply:
    verdict: fail
    reason: Repeated and very long ids are replayed as they came.
  core.history.refused-prompt/size:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.refused-prompt/words.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.history.refused-prompt/words.headless:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.history.refused-result/words:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.hooks.blocks/every-tool.with-a-reason:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.blocks/every-tool.without-one:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.blocks/mcp-tool:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.large-call/blocked-unread:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.rewrite-holds/order.rewrite-first:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.rewrite-holds/order.rewrite-last:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.stop-flag/continuation.text-only:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.stop-flag/continuation.with-a-call:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.timeout/hook.hangs:
    verdict: unsupported
    reason: the agent lacks probe
  core.hooks.timeout/hook.leaves-a-child-on-its-output:
    verdict: unsupported
    reason: the agent lacks probe
  core.jobs.end-with-the-agent/quit.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.jobs.end-with-the-agent/signal.hup:
    verdict: fail
    reason: On SIGTERM or SIGHUP it exits and leaves commands and background jobs running.
  core.jobs.end-with-the-agent/signal.term:
    verdict: fail
    reason: On SIGTERM or SIGHUP it exits and leaves commands and background jobs running.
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
    reason: An MCP tool is offered under a name with a dot, which providers refuse.
  core.mcp.any-result/in-turn:
    verdict: fail
    reason: An MCP result of a kind that the model cannot take is left out, so its call has no result.
  core.mcp.empty-arguments/no-delta:
    verdict: fail
    reason: A call with no name, or with arguments that are empty or not JSON, is dropped, and the run exits with 0.
  core.mcp.every-page/third-page:
    verdict: fail
    reason: Only the first page of an MCP server's tools is offered.
  core.mcp.server-ends-with-the-agent/ending.by-itself:
    verdict: fail
    reason: A stdio MCP server, or a process that it started, outlives the agent.
  core.mcp.server-ends-with-the-agent/ending.term:
    verdict: fail
    reason: A stdio MCP server, or a process that it started, outlives the agent.
  core.mcp.structured-result/success-then-failure:
    verdict: fail
    reason: An MCP result's structured content and embedded text are dropped.
  core.mcp.whole-result/data-beside-a-summary:
    verdict: fail
    reason: An MCP result's structured content and embedded text are dropped.
  core.mcp.whole-result/parts-then-an-error:
    verdict: fail
    reason: An MCP result's structured content and embedded text are dropped.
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
  core.read.bounded/huge.just-over:
    verdict: fail
    reason: A read of long lines can return megabytes.
  core.read.bounded/huge.long-lines:
    verdict: fail
    reason: A read of long lines can return megabytes.
  core.read.bounded/huge.one-line:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.read.reports-failure/path.link-loop:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.read.reports-failure/path.name-too-long:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.read.reports-failure/path.through-a-file:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.read.says-cut/huge.one-line:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.read.stays-valid/false-image:
    verdict: fail
    reason: A file that is only named like an image is sent as one, which the provider refuses.
  core.reasoning.asked-for/encrypted-content:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.asked-for/thinking:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.reasoning.later-turns/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.reasoning.later-turns/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.never-in-part/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.reasoning.never-in-part/cancelled.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.reasoning.never-in-part/not-asked-for:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.reasoning.never-in-part/stream-breaks:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.reasoning.other-servers/phase:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/signed-call:
    verdict: fail
    reason: The thought signature in a call's extra_content does not go back.
  core.reasoning.other-servers/thought.details:
    verdict: fail
    reason: Reasoning that came as `reasoning` or `reasoning_details` does not go back.
  core.reasoning.other-servers/thought.item-in-plain-text:
    verdict: unsupported
    reason: the case applies only to openai-responses
  core.reasoning.other-servers/thought.named-reasoning:
    verdict: fail
    reason: Reasoning that came as `reasoning` or `reasoning_details` does not go back.
  core.retries.cancel-ends-a-pause/editor.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.retries.no-credit/answer.quota:
    verdict: fail
    reason: A 429 for a spent quota is retried.
  core.retries.passing-failure/once-in-each-step:
    verdict: fail
    reason: A status of 500 or above is not retried.
  core.retries.passing-failure/once.gateways-page:
    verdict: fail
    reason: A status of 500 or above is not retried.
  core.retries.passing-failure/once.no-body:
    verdict: fail
    reason: A status of 500 or above is not retried.
  core.retries.passing-failure/once.overloaded:
    verdict: fail
    reason: A status of 500 or above is not retried.
  core.retries.passing-failure/once.rate-limit:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.retries.passing-failure/once.server-error:
    verdict: fail
    reason: A status of 500 or above is not retried.
  core.retries.waits-as-asked/header.milliseconds:
    verdict: intermittent
    reason: Now and then a pause that is named in a header is not kept, and it asks again after 2 s.
  core.retries.waits-as-asked/header.seconds:
    verdict: intermittent
    reason: Now and then a pause that is named in a header is not kept, and it asks again after 2 s.
  core.search.asked-by-name/hidden-or-linked.glob-hidden-in-the-pattern:
    verdict: fail
    reason: A search aimed at a hidden or ignored directory says that nothing matches.
  core.search.asked-by-name/ignored.grep:
    verdict: fail
    reason: A search aimed at a hidden or ignored directory says that nothing matches.
  core.search.reports-failure/missing-directory.glob:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.search.reports-failure/missing-directory.grep:
    verdict: fail
    reason: A search in a directory that does not exist says that nothing matches.
  core.search.text-is-data/found.short-option:
    verdict: fail
    reason: A search for `-v` finds nothing.
  core.search.usual-patterns/glob.dot-slash:
    verdict: fail
    reason: A glob that begins with `./` or `/` finds nothing.
  core.search.usual-patterns/glob.in-full:
    verdict: fail
    reason: A glob that begins with `./` or `/` finds nothing.
  core.session.damaged-line/power-cut.half-a-line:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.damaged-line/power-cut.zeros:
    verdict: unsupported
    reason: the agent lacks settings.continue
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
  core.session.remembers/after-a-restart:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.remembers/second-prompt.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.session.resumes-after-a-kill/sigkill:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/interrupt-in-a-reply:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/refused-at-once:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/reply.filtered-after-a-call:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/reply.length-inside-a-call:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/reply.refused:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/reply.unauthorised:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.resumes-after-any-ending/step-limit:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.session.resumes-after-any-ending/terminate-in-a-call:
    verdict: unsupported
    reason: the agent lacks settings.continue
  core.session.survives-a-refusal/bad-request.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.shell.keeps-the-key/environment:
    verdict: fail
    reason: Commands inherit the provider's key.
  core.shell.survives-a-flood/short-lines:
    verdict: fail
    reason: A flood of short lines of output takes gigabytes of memory.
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
  core.stream.any-fragments/call.keep-alive-comments:
    verdict: fail
    reason: A comment line in a stream ends the run.
  core.stream.any-fragments/text.single-characters:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.stream.any-fragments/text.split-inside-characters:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.stream.goes-on-after-a-pause/once:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.content-filter:
    verdict: fail
    reason: An answer that the token limit or a content filter cut is printed as whole, with status 0.
  core.stream.says-cut-short/finish.context-window:
    verdict: unsupported
    reason: the case applies only to anthropic
  core.stream.says-cut-short/finish.length:
    verdict: fail
    reason: An answer that the token limit or a content filter cut is printed as whole, with status 0.
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: When the body ends early, it prints the partial text and exits with status 0.
  core.stream.says-incomplete/text.connection-cut:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.stream.says-incomplete/text.error-event:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.stream.says-why/error-event.at-once:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.stream.says-why/error-event.blames-the-request:
    verdict: intermittent
    reason: A headless run can exit before it has printed the end of the answer, or any of it.
  core.subagents.cancel/call-arrives-afterwards.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.cancel/call-arrives-afterwards.headless:
    verdict: unsupported
    reason: the sub-agent is not offered 'bash'
  core.subagents.cancel/during-a-command.cancel:
    verdict: unsupported
    reason: the sub-agent is not offered 'bash'
  core.subagents.cancel/during-a-command.term:
    verdict: unsupported
    reason: the sub-agent is not offered 'bash'
  core.subagents.cancel/in-a-session.acp:
    verdict: unsupported
    reason: the agent lacks hosts.acp
  core.subagents.same-rules/blocking-hook:
    verdict: unsupported
    reason: the agent lacks probe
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
  core.subagents.says-failed/refused.half-way:
    verdict: unsupported
    reason: the sub-agent is not offered 'bash'
  core.subagents.steps-are-bounded/endless-calls:
    verdict: unsupported
    reason: the agent lacks settings.max_steps
  core.subagents.task-and-answer/after-its-own-calls:
    verdict: unsupported
    reason: the sub-agent is not offered 'bash'
  core.terminal.restored-at-a-signal/at-the-prompt.int:
    verdict: fail
    reason: After SIGINT it stays, and a SIGTERM then leaves the terminal without echo.
  core.trust.dismissal-is-no-consent/ctrl-c.terminal:
    verdict: unsupported
    reason: the agent lacks probe
  core.trust.distrust-holds/trusted-parent:
    verdict: unsupported
    reason: the agent lacks probe
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.write.reports-failure/path.below-a-file:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
  core.write.reports-failure/path.name-too-long:
    verdict: fail
    reason: A tool that meets an unusual error, such as a loop of links or a very long line, ends the run, and the model is not told.
