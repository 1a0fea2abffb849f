"""Works out an adapter's `results` from samples of failures and successes."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce

from rigcheck.adapter.results import Results
from rigcheck.onboard.samples import STATUS, Sample
from rigcheck.spec.matchers.guesses import sounds_like_failure, words_of
from rigcheck.spec.verbs import VERBS

LONGEST_PHRASE = 4
_TOKEN = re.compile(r"\s*(?:[\w/.~-]*[/\d][\w/.~-]*|\w+(?:\.\w+)*|\S)")
_KEY_AND_VALUE = re.compile(r'"\w+": ?(?:true|false|"[A-Za-z_]+"|[{"])')
_ANY_STATUS = re.compile(r"(?i)((?:code|status|exit)[^a-z]{0,6})\\d\+")
_LABEL = re.compile(r'(?:"?[A-Za-z_]+[ _]?){1,3}\W{0,4}$')


def learn_results(samples: Sequence[Sample], known: Results) -> Results:
    """`known` gives the keys that are not learnt."""
    failures = [sample for sample in samples if sample.failed]
    successes = [sample for sample in samples if not sample.failed]
    flagged = any(each.flagged for each in failures) and not any(each.flagged for each in successes)
    unflagged = [each for each in failures if not (flagged and each.flagged)]
    patterns = [each for each in _cover(unflagged, successes, _marks) if _marks_failure(each, unflagged)]
    # One mark on all the failures of the file tools is the agent's rule. Several are a list of its messages.
    kinds = [each for each in failures if each.verb != "shell"] or failures
    rules = [all(re.search(pattern, each.text) for each in kinds) for pattern in patterns]
    whole = len(kinds) > 1 and (any(rules) or (flagged and all(each.flagged for each in kinds)))
    whole = whole and all(any(re.search(pattern, each.text) for pattern in patterns) for each in unflagged)
    learnt = {
        "error": "|".join(patterns) or None,
        "flagged": flagged,
        "partial": bool(patterns or flagged) and not whole,
        "success": {
            # An agent may refuse a change in words that no sample shows. That must be a guess, not a success.
            verb: pattern
            for verb, pattern in _success_patterns(failures, successes, known.ignore)
            if not whole or VERBS[verb].changes_its_file
        },
    }
    return known.model_copy(update=learnt)


def _marks_failure(pattern: str, failures: list[Sample]) -> bool:
    """Else it may be how one tool passes a failure off as a success, which is for the spec to find."""
    matched = [each for each in failures if re.search(pattern, each.text)]
    return len({each.verb for each in matched}) > 1 or all(each.sounds_failed for each in matched)


def _success_patterns(
    failures: list[Sample], successes: list[Sample], ignore: list[str]
) -> Iterator[tuple[str, str]]:
    for verb in dict.fromkeys(each.verb for each in successes):
        worked, failed = ([each for each in group if each.verb == verb] for group in (successes, failures))
        signs = _cover(worked, failed, partial(_signs_of_success, ignore=ignore))
        patterns = [_ANY_STATUS.sub(r"\g<1>0\\b", sign) for sign in signs]
        if failed and patterns and all(re.search("|".join(patterns), each.text) for each in worked):
            yield verb, "|".join(patterns)


def _cover(
    wanted: list[Sample], unwanted: list[Sample], ideas: Callable[[Sample], Iterator[str]]
) -> list[str]:
    """Few patterns, which between them match as many of `wanted` as can be, and none of `unwanted`."""
    candidates = dict.fromkeys(pattern for sample in wanted for pattern in ideas(sample))
    safe = [pattern for pattern in candidates if not any(re.search(pattern, each.text) for each in unwanted)]
    matched = {pattern: {each for each in wanted if re.search(pattern, each.text)} for pattern in safe}
    chosen, left = [], set(wanted)

    def merit(pattern: str) -> tuple[bool, bool, int]:
        """Short of a general mark, one that is tied to the start is least likely to match content."""
        return (
            len(matched[pattern]) > 2 * len(wanted) / 3,
            pattern.startswith(r"\A"),
            len(left & matched[pattern]),
        )

    while useful := [pattern for pattern in matched if left & matched[pattern]]:
        chosen.append(best := max(useful, key=merit))
        left -= matched[best]
    return chosen


def _marks(sample: Sample) -> Iterator[str]:
    """What might mark this result as a failure."""
    for status in STATUS.finditer(sample.text):
        if label := _LABEL.search(sample.text[: status.start()].rpartition("\n")[2]):
            if not re.search(r"\w", sample.text[status.end() :]):
                yield _literal(label[0], ends=False) + r"-?[1-9]\d*\W*\Z"
            if not label.start():
                yield r"(?<![^\n])" + _literal(label[0], ends=False) + r"-?[1-9]"
            yield _literal(label[0], ends=False) + r"-?[1-9]"
    yield from (
        rf"\A\s*{_literal(phrase)}" for phrase in _phrases(sample.text, sample) if _is_telling(phrase)
    )
    yield from map(_literal, _KEY_AND_VALUE.findall(sample.text))
    for token in list(_TOKEN.finditer(sample.text[:1000]))[1:]:
        phrases = _phrases(sample.text[token.start() :], sample)
        yield from (_literal(phrase) for phrase in phrases if len(words_of(phrase)) > 1)


def _is_telling(opening: str) -> bool:
    """Any command's output may begin with "The", "File" or "No"."""
    return (
        not opening.isalpha()
        or opening.isupper()
        or (len(opening) > 3 and sounds_like_failure(opening.lower()))
    )


def _signs_of_success(sample: Sample, ignore: list[str]) -> Iterator[str]:
    """How it opens. A clock or an echo would open a failure just as well, so after one any line may do."""
    text = reduce(lambda text, pattern: re.sub(pattern, "", text), ignore, sample.text)
    if text[:20] == sample.text[:20]:
        yield from (rf"\A\s*{_literal(phrase)}" for phrase in _phrases(text, sample))
    else:
        phrases = (phrase for line in text.splitlines()[:5] for phrase in _phrases(line, sample))
        yield from (rf"\n{_literal(phrase)}" for phrase in phrases if len(words_of(phrase)) > 1)
    yield from (_literal(pair) for pair in _KEY_AND_VALUE.findall(text) if pair[-1] not in '{"')


def _phrases(text: str, sample: Sample) -> Iterator[str]:
    """Starts of `text` without a path, the longest first. Each is a sign, or has a word of the agent's."""
    steady = ""
    for token in _TOKEN.findall(text[:200]):
        varies = re.search(r"[/\d]|\w\.\w|\b[a-f]{6,}\b", token) and not token.strip().isdecimal()
        if varies or (steady and "\n" in token) or len(re.findall(r"\w+", steady + token)) > LONGEST_PHRASE:
            break
        steady += token
    for end in reversed([token.end() for token in _TOKEN.finditer(steady)]):
        phrase = steady[:end].strip()
        if words_of(phrase) & sample.own_words or re.fullmatch(r"[^\w\s{\[(<\"']+", phrase):
            yield phrase


def _literal(text: str, *, ends: bool = True) -> str:
    """Any number in it stands for all numbers."""
    pattern = re.sub(r"\d+", r"\\d+", re.escape(text).replace("\\ ", " "))
    return pattern + r"\b" * (ends and text[-1].isascii() and text[-1].isalpha())
