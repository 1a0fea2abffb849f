format: 1
cases:
  core.calls.bad-arguments/missing.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.edit-old:
    verdict: unsupported
    reason: the adapter puts old inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.read-path:
    verdict: unsupported
    reason: the adapter puts path inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.write-content:
    verdict: unsupported
    reason: the adapter puts content inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/missing.write-path:
    verdict: unsupported
    reason: the adapter puts path inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/wrong-type.edit-new:
    verdict: unsupported
    reason: the adapter puts new inside a text, so it cannot be missing or mistyped
  core.calls.bad-arguments/wrong-type.write-content:
    verdict: unsupported
    reason: the adapter puts content inside a text, so it cannot be missing or mistyped
  core.calls.history-stays-valid/not-json:
    verdict: fail
    reason: Arguments that do not parse are sent back as they came.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.empty-old/once:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.adds-a-blank-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.after-wide-characters:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.deletes-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.deletes-a-word:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.inside-a-line:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.exact-span/span.wide-characters:
    verdict: unsupported
    reason: the adapter's edit takes only whole lines
  core.edit.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.keeps-line-endings/endings.no-final-newline:
    verdict: fail
    reason: A patch adds a final newline to a file that had none.
  core.edit.literal-new/everywhere.backslashes:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.dollars:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.sed-and-format:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.literal-new/everywhere.typography:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.parallel/eight-lines:
    verdict: fail
    reason: 'Patches in one reply race: each reports success, and some are lost.'
  core.edit.replace-all/occurrences.hundreds:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.just-one:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.new-holds-old:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.on-one-line:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.replace-all/occurrences.on-several-lines:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.says-ambiguous/twice:
    verdict: fail
    reason: A patch that fits in two places changes the first and does not say so.
  core.headless.ends/unused-timeout:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.read.other-encodings/encoding.latin-1:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.read.other-encodings/encoding.utf-16-be:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.read.other-encodings/encoding.utf-16-le:
    verdict: unsupported
    reason: the adapter offers no read.own_tool
  core.shell.timeout-ends-the-call/command.ignoring-term:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-ends-the-call/command.printing:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-ends-the-call/command.silent:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-keeps-output/both-streams:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-kills/family.ignoring-term:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-kills/family.ordinary:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-not-early/an-earlier-call-had-one:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.shell.timeout-not-early/well-within:
    verdict: unsupported
    reason: the adapter offers no shell.timeout_s
  core.write.exact-endings/content.crlf:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.empty:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.mixed:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.exact-endings/content.no-final-newline:
    verdict: unsupported
    reason: the adapter's write takes only whole lines
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk ends the agent itself
