"""A case's steps as the function `scenario`. Each part mirrors its namesake in `rigcheck.run`."""

import os
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace

from rigcheck.errors import Breach
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.wire import MODULES
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.condition import Condition, all_of
from rigcheck.repro.conditions import Conditions
from rigcheck.repro.draft import Draft, require_known
from rigcheck.repro.files import making
from rigcheck.repro.launches import define_launch, serving_mcp
from rigcheck.repro.playable import CALL_KEYS, SETUP_KEYS, STEP_KEYS, require_plain_captures
from rigcheck.repro.replies import CAPTURED, Replies, as_arguments, call_id, names_of
from rigcheck.repro.source import Code
from rigcheck.run.calls import translate
from rigcheck.run.caserun import CaseRun
from rigcheck.run.controls import control_steps
from rigcheck.run.conversation import ScriptedReply
from rigcheck.spec.cases import Case
from rigcheck.spec.files import FileSetup
from rigcheck.spec.matchers.patterns import in_words
from rigcheck.spec.replies import Conduct
from rigcheck.spec.steps import ACTIONS, Call, Launch, Step
from rigcheck.template import texts_in
from rigcheck.wording import clip

MCP_ORIGIN = "https://mcp.invalid"
_WAITS = {
    "result": "wait_for_results",
    "request": "wait_for_request",
    "reaction": "wait_for_reaction",
    "rest": "wait_for_exit",
    "exit": "wait_for_exit",
    "gives-up": "wait_until_it_gives_up",
}


class Scenario:
    def __init__(self, case: Case, draft: Draft) -> None:
        self._case, self._draft, self._source = case, draft, draft.source
        self._lines: list[str] = []
        self._depth = 1
        conducts = filter(None, (each.provider for each in (*case.launches, *case.steps)))  # type: ignore[attr-defined]
        self._metered = any(each.tokens or each.summary is not None for each in conducts)
        self._replies = Replies(draft, metered=self._metered)
        self._unknown_tools: set[str] = set()
        self._has_called = False
        self._plain_call: tuple[object, object] | None = None
        self._launches = 0
        self._most_bytes: int | None = None
        self._usual_lines: dict[str, int] = {}

    def write(self) -> set[str]:
        """Defines `scenario` and what it needs. Returns the verbs whose results are told apart."""
        case, draft = self._case, self._draft
        draft.session.scratch.tokens = ["example1", *(f"control{number}" for number in range(1, 10))]
        with closing(CaseRun(draft.session, case)) as run:
            run.place = replace(run.place, mcp_url=f"{MCP_ORIGIN}/{{}}".format)
            self._source.expressions |= {
                run.helpers.command: "ACT",
                run.helpers.command.rpartition(" ")[0]: "RUN_HELPER",
            }
            draft.define("CASE", run.place.names()["dir"])
            draft.define("REFUSALS", sorted(run.refusals_of_extensions))
            draft.features |= {"refusals_of_extensions"} if run.refusals_of_extensions else set()
            self._replies.define(Reply("OK"), None, "SAYS")
            conditions = Conditions(draft, run)
            conditions.define_rules(only_if_unpaired=True)
            self._case_itself(conditions)
        draft.define("UNKNOWN_TOOLS", sorted(self._unknown_tools))
        draft.features |= {"unknown_tools"} if self._unknown_tools else set()
        draft.features |= {"metered"} if self._metered else set()
        needless = {line for verb, line in self._usual_lines.items() if verb not in conditions.judged_kinds}
        body = [line for place, line in enumerate(self._lines) if place not in needless]
        draft.given["scenario"] = "def scenario():\n" + "\n".join(body).strip("\n")
        return conditions.judged_kinds

    def _case_itself(self, conditions: Conditions) -> None:
        case, run = self._case, conditions.run
        setup = case.source.setup(run.place)
        require_known(setup, SETUP_KEYS)
        require_plain_captures(case)
        for program in setup.programs:
            self._add(self._source.call("require_program", program))
        uses_helper = "act" in re.findall(r"\$\{\{\s*(\w+)", " ".join(texts_in(case.source.data)))
        if setup.in_workspace and uses_helper:
            raise WhyNot("it uses the helper together with `in_workspace`")
        directory = 'CASE + "/.act"' if uses_helper or "<act>" in repr(case.steps) else "CASE"
        self._add(*[f"os.makedirs({directory})"] * (not setup.in_workspace))
        self._put(setup.files, conditions)
        self._add(*serving_mcp(self._draft, setup.mcp) if setup.mcp else ())
        self._launch(setup.launch, conditions)
        for verb in case.verbs if setup.controls else ():
            self._control(verb)
        self._add("REMEMBER_FILES")
        if setup.repeat == 1:
            return self._steps(conditions)
        if any(check.request or check.processes() for step in case.steps for check in step.checks):
            raise WhyNot("it repeats steps that check more than results and files")
        with self._inside(f"for _ in range({setup.repeat}):  # to bring out a race"):
            self._add("shutil.rmtree(CASE)", f"os.makedirs({directory})")
            self._put(setup.files, conditions, for_real=False)
            return self._steps(conditions)

    def _steps(self, conditions: Conditions) -> None:
        self._add("")
        self._play(self._case.source.steps(conditions.run.place), self._case.steps, conditions)

    def _play(self, steps: Iterable[Step], outline: Sequence[Step], conditions: Conditions) -> None:
        for name in sorted({step.subagent for step in outline if step.subagent}):
            mark = conditions.run.place.names()["mark"][name]
            self._add(f"SUBAGENTS[{self._source.of(name)}] = {self._source.call('Conversation', mark)}")
            self._draft.features.add("subagents")
        kinds: dict[str | None, list[str]] = {}
        talking_to = None
        for place, step in enumerate(map(self._draft.session.adapter.own_form_of, steps)):
            if step.subagent != talking_to:
                kinds[talking_to], talking_to = conditions.kinds, step.subagent
                conditions.kinds = kinds.get(talking_to, [])
                talk = f"SUBAGENTS[{self._source.of(talking_to)}]" if talking_to else "MAIN"
                self._add(f"NOW.conversation = {talk}")
            self._step(step, conditions, counted=_is_counted_from(outline[place:]))
        self._add(*["NOW.conversation = MAIN"] * bool(talking_to))

    def _add(self, *lines: str) -> None:
        self._lines += (textwrap.indent(line, "    " * self._depth) for line in lines)

    @contextmanager
    def _inside(self, opening: str) -> Iterator[None]:
        self._add(opening)
        self._depth += 1
        yield
        self._depth -= 1

    def _launch(self, launch: Launch, conditions: Conditions) -> None:
        if getattr(launch, "host", None) not in (None, "headless"):
            raise WhyNot("it goes on in a host that is not headless")
        if "tools" in launch.settings:  # an allowlist may take away every tool that marks the conversation
            self._draft.define("OWN_TOOLS", [])
        self._launches += 1
        self._most_bytes = launch.max_file_bytes
        name = "start_the_agent" + f"_again{self._launches - 1}" * (self._launches > 1)
        define_launch(self._draft, launch, name)
        self._add(*["stop()", "interrupt()"] * (self._launches > 1))
        if launch.provider:
            self._conduct(launch.provider, conditions)
        self._add(f"{name}()")

    def _control(self, verb: str) -> None:
        with closing(CaseRun(self._draft.session)) as run, self._inside(f'with preparing("a plain {verb}"):'):
            conditions = Conditions(self._draft, run)
            self._play(steps := control_steps(verb, run.place), steps, conditions)
            self._usual_lines[verb] = len(self._lines)
            self._add(f'USUAL["{verb}"] = result()')
        self._has_called = False

    def _put(self, files: Mapping[str, FileSetup], conditions: Conditions, *, for_real: bool = True) -> None:
        if for_real:
            conditions.run.directory.put(files)
        for name, setup in files.items():
            self._add(*making(conditions.path(name), setup, conditions))

    def _step(self, step: Step, conditions: Conditions, *, counted: bool = False) -> None:
        require_known(step, STEP_KEYS)
        if step.if_asked:
            with self._inside("if NOW.conversation.pending:"):
                self._act(step, conditions, counted)
                self._wait_and_see(step, conditions)
            if step.capture or step.remember or step.last_if_refused:
                raise WhyNot("it keeps something from a step that may be skipped")
        else:
            self._act(step, conditions, counted)
            self._wait_and_see(step, conditions)
        for feature, sign in step.shows.items():
            conditions.may_lack = False
            self._add(
                self._source.call(
                    "require_feature", feature, Code(f"lambda: {all_of(conditions.of(sign)).code}")
                )
            )
        conditions.may_lack = step.waits_for != "result" or step.if_asked
        for condition in conditions.of(step.expect) if step.expect else ():
            self._add(self._source.call("check", Code(condition.code), _plain(condition)))
        if step.remember:
            self._add(f"REMEMBERED[{self._source.of(step.remember)}] = request()")
        for name, pattern in step.capture.items():
            text = 'output("stdout", "stderr")' if step.waits_for in ("rest", "exit") else "result()"
            variable = "got_" + re.sub(r"[^A-Za-z0-9]", "_", name)
            self._add(f"{variable} = {self._source.call('capture', pattern, Code(text), in_words(pattern))}")
            conditions.run.place.got[name] = stand_in = f"{CAPTURED}{variable}{CAPTURED}"
            self._source.expressions[stand_in] = variable
        if step.last_if_refused:
            begun = " and not a_subagent_has_begun()" * ("subagents" in self._draft.features)
            self._add(f"if not changes(){begun}:", "    return  # it was refused, which is safe")

    def _wait_and_see(self, step: Step, conditions: Conditions) -> None:
        extra = [step.within * self._draft.session.time_scale] * bool(step.within)
        if step.waits_for not in (*_WAITS, "sent"):
            raise WhyNot(f"it waits for `{step.waits_for}`, which a script cannot do")
        if step.waits_for == "result" and self._plain_call:  # the two are one line
            self._lines.pop()
            self._add(self._source.call("call", *self._plain_call, *extra))
        elif step.waits_for != "sent":
            self._add(self._source.call(_WAITS[step.waits_for], *extra))
        if step.call and "full_disk" in self._draft.features:
            self._add(*["require_the_agent_tried_to_save()"] * (step.waits_for != "result"))
        if step.eventually:
            conditions.may_lack = True
            awaited = all_of(conditions.of(step.eventually))
            self._add(
                self._source.call("eventually", Code(f"lambda: {awaited.code}"), _plain(awaited), *extra)
            )
        self._add(*["settle()"] * step.settle)

    def _act(self, step: Step, conditions: Conditions, counted: bool) -> None:
        self._plain_call = None
        if step.replies:
            self._read_before_change(step, conditions)
        if counted and step.given(*ACTIONS):
            self._add(*["wait_for_request()"] * step.replies, "count_from_here()")
        if step.replies:
            return self._reply(step, conditions)
        if step.provider:
            self._conduct(step.provider, conditions)
        if step.damage:
            require_known(step.damage, ("holding", "append"))
            self._add(self._source.call("damage_the_saved_session", step.damage.holding, step.damage.append))
        if step.files:
            self._put(step.files, conditions)
            self._add(*["REMEMBER_FILES"] * bool(conditions.run.case))
        self._add(
            *(self._source.call("open_gate", gate) for gate in step.open), *["release()"] * bool(step.release)
        )
        if step.signal or step.user:
            self._signal(step)
        return self._launch(step.restart, conditions) if step.restart else None

    def _signal(self, step: Step) -> None:
        name = step.signal or {"cancel": "INT", "quit": "TERM"}.get(step.user or "")
        if not name:
            raise WhyNot(f"a headless run has no `{step.user}`")
        group = name != "TERM" or (
            bool(step.signal) and self._draft.session.adapter.file.terminate == "group"
        )
        self._add("interrupt()", f"send_signal(signal.SIG{name}, to_group={group})")

    def _conduct(self, conduct: Conduct, conditions: Conditions) -> None:
        require_known(conduct, ("strict", "max_bytes", "room", "full", "forbids", "tokens", "summary"))
        wanted = conduct.model_dump(exclude_defaults=True, exclude={"full"})
        if conduct.full:
            wanted["max_bytes"] = Code("size_of(MAIN.latest)")
        if conduct.strict:
            conditions.define_rules()
            self._replies.define_refusal("INVALID", "invalid request: it has @@TEXT@@")
        if limited := wanted.keys() & {"max_bytes", "room"}:
            message, code = MODULES[self._draft.main.wire].OVERFLOW
            self._replies.define_refusal("TOO_LONG", message.format(sent="@@SENT@@", limit="@@LIMIT@@"), code)
        if conduct.forbids:
            self._replies.define_refusal(
                "FORBIDDEN", "The prompt was flagged by the usage policy", "invalid_prompt"
            )
        self._draft.features |= wanted.keys() & {"strict", "forbids", "summary"} | (
            {"limited"} if limited else set()
        )
        self._add(self._source.call("provider_behaves", **wanted))

    def _read_before_change(self, step: Step, conditions: Conditions) -> None:
        paths = dict.fromkeys(call.changed_file for call in step.call if call.changed_file and not call.blind)
        for path in paths if "read" in self._draft.session.adapter.verbs else ():
            read = Step.model_validate({"call": {"read": path}}).model_copy(update={"within": step.within})
            is_set_up = os.path.isfile(conditions.run.directory.locate(path))
            if self._has_called:  # an earlier call may have made the file, or removed it
                with self._inside(f"if os.path.isfile({self._source.of(conditions.path(path))}):"):
                    self._read(read, conditions)
            elif is_set_up:
                self._read(read, conditions)

    def _read(self, step: Step, conditions: Conditions) -> None:
        if not conditions.run.case:  # a control is all preparation
            return self._step(step, conditions)
        with self._inside('with preparing("the read before the change"):'):
            return self._step(step, conditions)

    def _reply(self, step: Step, conditions: Conditions) -> None:
        translated = [self._translate(call, conditions.run) for call in step.call]
        scripted = ScriptedReply(
            step.say or "", translated, step.deliver, thoughts=step.think, written=step.call
        )
        reply = scripted.attempt()
        reply = replace(reply, calls=tuple(_with_ids(reply.calls, step.call)))
        is_plain = len(step.call) == 1 and not (
            step.say or step.deliver or step.think or step.call[0].given("id", "think")
        )
        name = "CALLS" if is_plain and "CALLS" not in self._draft.given else None
        responses = [self._replies.define(reply, each) for each in step.deliver] or [
            self._replies.define(reply, None, name)
        ]
        calls = [
            (
                self._source.call("described", call.described) if call.described else tool,
                as_arguments(arguments),
            )
            for call, (tool, arguments) in zip(step.call, translated, strict=True)
        ]
        if any(call.id is not None for call in step.call) or any(each.rewrite for each in step.deliver):
            self._draft.features.add("other_ids")
        if conditions.run.case and self._most_bytes:
            self._add("wait_for_request()", self._source.call("limit_files", self._most_bytes))
        self._add(
            self._source.call(
                "reply", names_of(responses), *calls, **({"text": step.say} if step.say else {})
            )
        )
        self._plain_call = calls[0] if responses == ["CALLS"] and not step.say else None
        if any(not isinstance(part, str | ToolCall) for part in reply.parts()):
            self._draft.features.add("thoughts")
        request = self._draft.main
        conditions.thoughts.append(MODULES[request.wire].replayed(request, reply))
        if step.call:
            conditions.kinds = [call.verb or "" for call in step.call]
            self._has_called |= any(call.verb != "read" for call in step.call)

    def _translate(self, call: Call, run: CaseRun) -> tuple[str, str]:
        require_known(call, CALL_KEYS)
        if CAPTURED in (call.only_argument or ""):
            as_a_number = translate(call.model_copy(update={"only_argument": "7"}), run)
            if '"7"' not in as_a_number[1]:
                raise WhyNot("it gives a captured value to a parameter that takes a number")
        try:
            name, arguments = translate(call, run)
        except Breach:
            if not call.described:
                raise WhyNot(f"the agent never offered the extension's tool {call.tool}") from None
            # The script looks for it when it runs.
            name, arguments = translate(
                call.model_copy(update={"described": None, "tool": "described", "unknown": True}), run
            )
        if name not in self._draft.main.tools and not call.described:
            self._unknown_tools.add(name)
        return name, arguments


def _with_ids(calls: Iterable[ToolCall], written: list[Call]) -> Iterator[ToolCall]:
    for place, (call, own) in enumerate(zip(calls, written, strict=True)):
        yield call if own.id is not None else replace(call, id=call_id(place))


def _plain(condition: Condition) -> str:
    return clip(re.sub(rf"{CAPTURED}got_(\w+?){CAPTURED}", r"<\1>", condition.words), 500)


def _is_counted_from(steps: Sequence[Step]) -> bool:
    """Whether a check, up to the next step that acts, counts from the first of these."""
    for place, step in enumerate(steps):
        if place and step.given(*ACTIONS) and not step.if_asked:
            break
        if any(check.given("requests", "none_start", "memory_growth_mb") for check in step.checks):
            return True
    return False
