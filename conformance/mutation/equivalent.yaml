# Survivors that behave exactly as the original does. The labels and reasons are a model's.
equivalent:
  - in: bundled/bash.py
    mutant: "self._kept += chunk[: self._limit + 2 - len(self._kept)]"
    reason: Any byte past the limit only marks the cut.
  - in: bundled/edit.py
    mutant: "if matches <= 0:"
    reason: A count is never negative.
  - in: bundled/read.py
    mutant: "while line := stream.readline(widest + 2):"
    reason: Any byte past the limit only marks the cut.
  - in: core/hooks.py
    mutant: "if returned == Block or isinstance(returned, Block):"
    reason: A class equals only itself.
  - in: shell/joblog.py
    mutant: "self.tail = (self.tail + chunk[~tail_bytes:])[-tail_bytes:]"
    reason: The outer slice drops the extra byte.
  - in: shell/process.py
    mutant: PIPE_CAPACITY = 1 << 21
    reason: A pipe holds no more than the smaller size.
  - in: shell/process.py
    mutant: "self._pipes = {pipe: each for pipe, each in streams if pipe or each}"
    reason: A pipe and its sink are given together or not at all.
  - in: core/tools.py
    mutant: Any if p.annotation == p.empty else p.annotation,
    reason: A class equals only itself.
  - in: bundled/line_endings.py
    mutant: return -1 < data.count(b"\r\n") < data.count(b"\n")
    reason: It is asked only about old text with a CRLF, which a file that has none cannot match.
  - in: bundled/line_endings.py
    mutant: return 0 is not data.count(b"\r\n") < data.count(b"\n")
    reason: A count is never negative, and CPython has one zero.
  - in: core/loop.py
    mutant: return "guardrail_blocked" if step <= 1 else "interrupted"
    reason: Steps count from 1.
  - in: extending/trust.py
    mutant: return answer == True
    reason: The answer is a boolean or None by then.
