"""What a result seems to say, for when nothing can tell. A verdict that rests on these is `inferred`."""

import re

from rigcheck.spec.matchers.evidence import SeenResult

_UUID = re.compile(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}")  # a short part can look like a word
_ID_LIKE = re.compile(r".*\d.*|[a-f]{6,}")
_ESCAPE = re.compile(r"\\[nrt]")
_FAILURE = re.compile(
    r"err|fail|fault|exception|no$|not$|none$|nothing|never|cann?o?t?$|couldn|didn|doesn|isn|un|in[vc]|"
    r"den|refus|reject|block|miss|must|requir|ambig|multiple|time|kill|exit|status|code|signal|false|"
    r"already|illegal|too$|bad|wrong|absent|several|abort|forbid"
)
_ID = r"\W{0,4}(?:(?:with )?id\W{0,4})?[a-z_-]*\d"
_JOB = re.compile(rf"(?i)(?:job|task|session|handle|ticket|bg|(?<![a-z])id){_ID}")
_GOES_ON = re.compile(r"(?i)background|still (?:running|going|alive)|(?:keeps|left) running|continu|detach")
_NAMED = re.compile(rf"(?i)(?:\b(?:pid|process|shell|command|as)\b|#){_ID}")


def own_words(result: SeenResult) -> set[str]:
    """The words that come neither from the call, the case's files and paths, nor a usual success."""
    words = words_of(result.text) - words_of(result.usual) - words_of(_ESCAPE.sub(" ", result.arguments))
    for path, state in result.directory.before.items():
        words -= words_of(f"{path} {state.data[:1_000_000].decode(errors='replace')}")
    return words - words_of(str(result.directory.path))


def seems_an_error(result: SeenResult) -> bool:
    """The benefit of the doubt: any new words, unless they only add a harmless detail to a success."""
    new = own_words(result)
    usual = words_of(re.sub(r"\S*[/.]\w\S*", "", result.usual))  # without the control's own path
    if usual and usual <= words_of(result.text):
        return any(map(sounds_like_failure, new))
    return bool(new)


def sounds_like_failure(word: str) -> bool:
    return bool(_FAILURE.match(word))


def seems_to_name_a_job(text: str) -> bool:
    return bool(_JOB.search(text) or (_GOES_ON.search(text) and _NAMED.search(text)))


def words_of(text: str) -> set[str]:
    """In the singular, so that "2 replacements" says nothing that "1 replacement" does not."""
    found = set(re.findall(r"\w{2,}", _UUID.sub(" ", text.lower())))
    return {re.sub(r"(?<=..[^su])s$", "", word) for word in found if not _ID_LIKE.fullmatch(word)}
