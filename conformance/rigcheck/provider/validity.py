"""What a strict provider checks before it accepts a request. Each wire's module has the table."""

from collections.abc import Iterator

from rigcheck.provider import rules
from rigcheck.provider.neutral import Request
from rigcheck.provider.rules import PAIRING, Rule
from rigcheck.provider.wire import MODULES

# For a request that a program put together, which came on no wire.
_ANY_WIRE = (
    rules.pairing("", ""),
    rules.whole_characters(""),
    rules.object_arguments(""),
    rules.tool_names(64, ""),
    rules.images_decode(""),
)


def pairing_faults(request: Request) -> Iterator[str]:
    """Each call has exactly one result, in the place that the wire demands."""
    request = request.as_sent or request
    return (fault for rule in _rules(request) if rule.name == PAIRING for fault in rule.faults(request))


def content_faults(request: Request) -> Iterator[str]:
    """The breaches of every other rule."""
    request = request.as_sent or request
    for rule in _rules(request):
        if rule.name != PAIRING:
            try:
                yield from rule.faults(request)
            except (TypeError, AttributeError, LookupError, RecursionError) as error:
                yield f"a malformed field, met by the rule `{rule.name}` ({type(error).__name__}: {error})"


def _rules(request: Request) -> tuple[Rule, ...]:
    return MODULES[request.wire].RULES if request.wire else _ANY_WIRE
