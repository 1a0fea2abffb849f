"""The matchers on requests, as Python conditions."""

from collections.abc import Iterator
from typing import Any

from rigcheck.provider.neutral import Item
from rigcheck.provider.rules import PAIRING
from rigcheck.provider.wire import MODULES
from rigcheck.repro.bundle import element_of
from rigcheck.repro.condition import Condition, Subject, TextConditions
from rigcheck.repro.draft import require_known
from rigcheck.repro.source import Code
from rigcheck.spec.expect import Expect
from rigcheck.spec.matchers.fields import FieldCheck
from rigcheck.spec.matchers.records import described
from rigcheck.spec.matchers.requests import RequestCheck
from rigcheck.spec.matchers.text import Text

# For a request that broke none, the rules that an agent most often breaks.
_USUAL_RULES = ("unicode", "arguments", "tool-name")


class RequestConditions(TextConditions):
    def _expect_request(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, Subject("request()", "the request"))

    def _expect_retry(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, Subject('request("retry")', "the retry"))

    def _expect_summary_request(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, Subject("summary_request()", "the request for a summary"))

    def _request_tools(self, names: list[str], seen: Subject) -> Iterator[Condition]:
        code = f'saw("tools", sorted({seen.code}.tools)) == {self._of(sorted(names))}'
        yield Condition(code, f"{seen.words} offers just {', '.join(names)}")

    def _request_offers(self, names: list[str], seen: Subject, negation: str = "") -> Iterator[Condition]:
        for name in names:
            code = f'{self._of(name)} {negation}in saw("tools", sorted({seen.code}.tools))'
            yield Condition(code, f"{name} is {negation}offered")

    def _request_withholds(self, names: list[str], seen: Subject) -> Iterator[Condition]:
        return self._request_offers(names, seen, "not ")

    def _part(self, check: Text, words: str, code: str) -> Iterator[Condition]:
        return self._each("text", check, Subject(f'saw("{words}", {code})', words))

    def _request_model(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(check, "the model's name", f'str({seen.code}.body["model"])')

    def _request_system(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(check, "the system message", f'{seen.code}.text("system")')

    def _request_user(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(check, "the user message", f"latest_user_text({seen.code})")

    def _request_assistant(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(check, "the model's history", f'{seen.code}.text("assistant")')

    def _request_conversation(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(
            check, "the conversation", f'{seen.code}.text("user", "assistant", "call", "result")'
        )

    def _request_body(self, check: Text, seen: Subject) -> Iterator[Condition]:
        return self._part(check, seen.words, f"as_text({seen.code}.body)")

    def _request_fields(self, checks: list[FieldCheck], seen: Subject) -> Iterator[Condition]:
        for check in checks:
            require_known(check, ("at", "like", "times"))
            found = f"saw({self._of(check.at)}, values({seen.code}.body, {self._of(check.at)}))"
            code, words = f"len({found})", f"of `{check.at}` in {seen.words}"
            if "like" in check.model_fields_set:
                code = f"sum(fits({self._of(self._pattern(check.like))}, each) for each in {found})"
                words += f" like {described(check.like)}"
            yield from self._count(check.times, code, words)

    def _request_same_as(self, wanted: dict[str, list[str]], seen: Subject) -> Iterator[Condition]:
        for name, paths in wanted.items():
            code = f"passes(require_same, {self._of(paths)}, REMEMBERED[{self._of(name)}], {seen.code})"
            yield Condition(code, f"{seen.words} has the same {' and '.join(paths)} as the earlier one")

    def _request_extends(self, name: str, seen: Subject) -> Iterator[Condition]:
        code = f"passes(require_prefix, REMEMBERED[{self._of(name)}], {seen.code})"
        yield Condition(code, f"{seen.words} begins with the earlier one's messages, unchanged")

    def _request_still_holds(self, wanted: dict[str, list[str]], seen: Subject) -> Iterator[Condition]:
        for name, texts in wanted.items():
            for text in map(self._of, texts):
                before = f"all_text(REMEMBERED[{self._of(name)}])"
                code = f"({text} in all_text({seen.code}) or {text} not in {before})"
                yield Condition(code, f"{seen.words} still holds {text}")

    def _request_reasoning(self, how: str, seen: Subject) -> Iterator[Condition]:
        def item(each: Item) -> Code:
            is_thought = each.kind == "thought"
            return (
                self._call("thought", each.text, each.signature, each.encrypted)
                if is_thought
                else Code('Item("call", "")')
            )

        wanted = [[item(each) for each in reply] for reply in self.thoughts]
        wanted = wanted[:-1] if "retry" in seen.code else wanted
        code = self._call(
            "passes", Code("require_reasoning"), wanted, Code(seen.code), may_be_absent=how != "whole"
        )
        yield Condition(
            code, f"{seen.words} gives the reasoning back as it came{', or not at all' * (how != 'whole')}"
        )

    def _request_keeps_history(self, _: bool, seen: Subject) -> Iterator[Condition]:
        code = f"keeps_history({seen.code}{', newest=False' * ('retry' in seen.code)})"
        yield Condition(code, f"{seen.words} holds each earlier call as it was made")

    def _request_valid(self, _: bool, seen: Subject) -> Iterator[Condition]:
        self.define_rules()
        yield Condition(
            f'not saw("it has", invalidities({seen.code}))', f"a strict provider accepts {seen.words}"
        )

    def define_rules(self, *, only_if_unpaired: bool = False) -> None:
        """The suite's own source for those of the wire's rules that the agent broke."""
        wire = MODULES[self.draft.main.wire]
        broken = [
            rule.name for rule in wire.RULES if any(_breaks(rule, each) for each in self.draft.requests)
        ]
        if PAIRING in broken:
            self.draft.features.add("strict_pairing")
        elif only_if_unpaired:
            return
        module = f"{getattr(wire, '__name__', '')}_rules"
        chosen = (place for place, rule in enumerate(wire.RULES) if rule.name in (broken or _USUAL_RULES))
        rules = [Code(element_of(module, "RULES", place, len(wire.RULES))) for place in chosen]
        self.draft.define("RULES", rules)
        self.draft.homes["RULES"] = module


def _breaks(rule: Any, request: Any) -> bool:
    try:
        return any(rule.faults(request))
    except (TypeError, AttributeError, LookupError, RecursionError):
        return False
