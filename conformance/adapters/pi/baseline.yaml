format: 1
cases:
  core.cancel.stops-the-command/family.ignoring-term:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.cancel.stops-the-command/family.ordinary:
    verdict: fail
    reason: On SIGINT it exits and leaves the command running.
  core.edit.empty-old/everywhere:
    verdict: unsupported
    reason: the adapter offers no edit.replace_all
  core.edit.failed-save/disk-full:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
  core.edit.failed-save/disk-full-later:
    verdict: fail
    reason: It saves in place, so a save that fails leaves the file cut short.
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
  core.headless.fails-loudly/json-output.unauthorised:
    verdict: unsupported
    reason: the adapter offers no settings.json_output
  core.headless.never-asks/shell:
    verdict: unsupported
    reason: the adapter offers no settings.shell_asks
  core.headless.step-limit/limit-of-two:
    verdict: unsupported
    reason: the adapter offers no settings.max_steps
  core.read.always-answers/target.fifo:
    verdict: fail
    reason: A read of a FIFO does not return.
  core.read.other-encodings/encoding.utf-16-be:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
  core.read.other-encodings/encoding.utf-16-le:
    verdict: fail
    reason: UTF-16 is shown with its NUL bytes.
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
  core.stream.says-incomplete/text.body-ends-early:
    verdict: fail
    reason: When the body ends early, it prints the partial text and exits with status 0.
  core.write.failed-save/disk-full:
    verdict: unsupported
    reason: the file size limit that stands in for a full disk stopped the agent before it tried to save
