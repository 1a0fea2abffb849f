"""Results of calls that are known, by the disk or a marker, to have failed or to have worked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.features import verb_features
from rigcheck.adapter.model import Verb
from rigcheck.adapter.results import Results
from rigcheck.onboard.experiments import Experimenter, experiments
from rigcheck.provider.neutral import as_object
from rigcheck.spec.matchers.guesses import sounds_like_failure, words_of
from rigcheck.template import texts_in

STATUS = re.compile(r"(?<![\w./-])(173|37)(?![\w/-]|\.\d)")
"""The exit statuses of the commands that fail."""


@dataclass(frozen=True)
class Sample:
    verb: str
    name: str
    failed: bool
    text: str
    flagged: bool
    own_words: frozenset[str]
    """Those that neither the call nor the experiment's files gave it."""
    command: str = ""
    """What the shell was asked to run."""

    @property
    def sounds_failed(self) -> bool:
        return any(map(sounds_like_failure, self.own_words)) or _gives_status(self)

    def told_by(self, results: Results) -> bool | None:
        return results.failed(self.verb, self.text, flagged=self.flagged)


def take_samples(adapter: Adapter, verbs: Mapping[str, Verb], experimenter: Experimenter) -> list[Sample]:
    """Without failures that are worded like a success: that is the agent's fault, for the spec to find."""
    samples = list(_samples(adapter, verbs, experimenter))
    usual = {
        verb: set[str]().union(*(s.own_words for s in samples if s.verb == verb and not s.failed))
        for verb in verbs
    }
    return [
        sample
        for sample in samples
        if not sample.failed
        or sample.flagged
        or sample.own_words - usual[sample.verb]
        or _gives_status(sample)
    ]


def _gives_status(sample: Sample) -> bool:
    return bool(STATUS.search(sample.text))


def _samples(adapter: Adapter, verbs: Mapping[str, Verb], experimenter: Experimenter) -> Iterator[Sample]:
    offered = {*verb_features(verbs), *adapter.custom_features}
    for verb in verbs:
        for kind in ("succeeds", "fails"):
            for name, case in experiments(verb, kind).items():
                calls = [call for step in case.steps for call in step.call]
                if not all(
                    f"{call.verb}.{argument}" in offered for call in calls for argument in call.verb_args
                ):
                    continue
                if experimenter.attempt(case, verbs).verdict == "pass" and experimenter.last_call:
                    arguments, result = experimenter.last_call
                    given = " ".join([arguments, *texts_in(case.setup.model_dump()["files"], keys=True)])
                    words = frozenset(words_of(result.text) - words_of(given))
                    commands = [text for text in texts_in(as_object(arguments)) if "append=ledger" in text]
                    command = commands[0] if commands else ""
                    yield Sample(verb, name, kind == "fails", result.text, result.flagged, words, command)
