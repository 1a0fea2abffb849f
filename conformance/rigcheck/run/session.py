"""One launch of the agent: its directories, its model and its driver."""

import json
import re
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack

from rigcheck import interrupts
from rigcheck.adapter.adapter import Adapter
from rigcheck.drivers import Driver, Start, start_driver
from rigcheck.errors import Breach, DidNotStart
from rigcheck.provider.neutral import ToolCall
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.run.conduct import fitted
from rigcheck.run.conversation import Conversation
from rigcheck.run.probes import Probes
from rigcheck.run.result import Transcript
from rigcheck.run.routing import MainConversation
from rigcheck.run.scratch import Scratch
from rigcheck.run.text_calls import WrittenCalls
from rigcheck.spec.hosts import Host
from rigcheck.spec.probe import Plan, ProbePlace
from rigcheck.spec.steps import Launch
from rigcheck.template import Names

POLL_SECONDS = 0.003
# A request ends a pause at once, and before the first there is little else to see.
POLL_SECONDS_WHILE_STARTING = 0.02
# Each request repeats the history, so past this size a fresh launch is quicker.
LARGEST_SHARED_HISTORY = 400_000
# A probe's own question, as the last line shown and with no answer after it.
QUESTION_PATTERN = r"The probe asks.*[?\])>:]\Z"


class Session:
    def __init__(self, adapter: Adapter, time_scale: float, host: Host = "headless") -> None:
        self.adapter, self.time_scale, self.host = adapter, time_scale, host
        self.timing = adapter.file.timing.scaled(time_scale)
        self.successes: dict[str, str] = {}
        """For each verb whose control has passed in this launch, its result."""
        self.verbs: Collection[str] = ()
        """Those whose tools are turned on at each start."""
        self.cases = 0
        self.left_running = False
        """A process of the latest case outlived it."""
        self.launch = Launch()
        self.watchers: list[Callable[[], None]] = []
        """Called at each turn of a wait."""
        self._driver: Driver | None = None
        self._requests_before_start = 0
        self._exit_noted = False
        with ExitStack() as stack:
            stack.enter_context(interrupts.held())
            self.scratch = Scratch()
            stack.callback(self.scratch.remove)
            self.main = MainConversation(adapter.tools, Transcript())
            self.conversation: Conversation = self.main
            """The one that the current step belongs to."""
            stack.callback(self.main.close)
            self.main.finishing_call = self._finishing_call
            self.probes = Probes(self.scratch.root, f"{self.main.origin}/v1", adapter.wire)
            stack.callback(self.probes.close)
            stack.callback(self.stop)
            self._resources = stack.pop_all()

    @property
    def started(self) -> bool:
        return self._driver is not None

    @property
    def driver(self) -> Driver:
        assert self._driver
        return self._driver

    @property
    def transcript(self) -> Transcript:
        return self.conversation.transcript

    @property
    def has_room(self) -> bool:
        """The agent waits for a reply, and can take another case."""
        parked = self.conversation.pending
        return (
            parked is not None
            and self.cases < self.adapter.file.cases_per_launch
            and sum(len(item.text) for item in parked.request.items) <= LARGEST_SHARED_HISTORY
            # A later case would be blamed for these.
            and not any([*content_faults(parked.request), *pairing_faults(parked.request)])
        )

    def names(self, prompt: str | None = None) -> Names:
        return self.adapter.names(self.scratch.home, self.scratch.workspace, self.main.origin, prompt)

    def with_nonce(self, text: str) -> str:
        return text if text.startswith("/") else f"{text} ({self.main.nonce})"

    def start(self, launch: Launch, argv: list[str] | None = None) -> None:
        """Start the agent, or start it again in the same home. `argv` replaces the host's command."""
        self.stop()
        self.launch = launch
        self.main.interrupt()
        self.main.conduct = (
            fitted(launch.provider, self.main.latest) if launch.provider else self.main.conduct
        )
        extended = self.probes.plan_files or launch.probes or launch.settings.keys() - {"continue"}
        opens_with_a_command = str(launch.prompt).startswith("/")
        self.main.only_prompts_start_turns = not (self.host == "headless" or extended or opens_with_a_command)
        # An allowlist may take away every tool that marks the main conversation.
        self.main.marker_tools = () if "tools" in launch.settings else self.adapter.tools
        self._choose_form_of_calls()
        start = self.prepare(launch, argv)
        self._requests_before_start, self._exit_noted = self.main.requests, False
        self._driver = start_driver(self.host, start)

    def _choose_form_of_calls(self) -> None:
        form, verbs = self.adapter.text_calls_in(self.host), self.adapter.verbs.values()
        tools = self.adapter.tools | {verb.answer.tool for verb in verbs if verb.answer}
        written = (self.main.written or WrittenCalls(form, tools, self.main.nonce)) if form else None
        for conversation in (self.main, *self.main.subagents.values()):
            conversation.written = written

    def _finishing_call(self, said: str, answer: str) -> ToolCall | None:
        finish = self.adapter.file.finish
        if not (finish and re.search(finish.reminder, said)):
            return None
        args = self.adapter.finishing_arguments(answer, self.names())
        call = ToolCall(finish.tool, json.dumps(args))
        if written := self.main.written:
            written.note(call.name, call.arguments, written.form.write(finish.tool, args))
        return call

    def prepare(self, launch: Launch, argv: list[str] | None = None) -> Start:
        """Write the adapter's files, and work out the command."""
        prompt = None if launch.prompt is False else self.with_nonce(launch.prompt)
        if launch.piped and prompt is None:
            launch = launch.model_copy(update={"piped": self.with_nonce(launch.piped)})
        names = self.names(prompt)
        self.probes.write_plans(launch.probes)
        template = argv or self.adapter.file.hosts[self.host]
        settings = dict(launch.settings)
        if launch.max_file_bytes and self.adapter.offers("settings.no_save"):
            settings["no_save"] = True  # the session's own file would reach the limit first
        invocation = self.adapter.invocation(template, names, settings, self.probes.plan_files, self.verbs)
        self._write(invocation.files)
        self.adapter.prepare(names)
        command = invocation.argv if argv else invocation.argv + invocation.extra_args
        self.transcript.add("user", "$ " + " ".join(command))
        env = self.scratch.environment() | invocation.env | launch.env
        if launch.path_first:
            env["PATH"] = f"{launch.path_first}:{env['PATH']}"
        file, scratch = self.adapter.file, self.scratch
        questions = (
            QUESTION_PATTERN,
            *(text for name, text in file.facts.items() if name.endswith("_question")),
        )
        return Start(command, env, scratch.workspace, scratch.root, launch, prompt, file.terminal, questions)

    def edit_probes(self, plans: Mapping[ProbePlace, Plan]) -> None:
        self.probes.write_plans(plans)
        for place in plans:
            self._write(self.adapter.probe_files(place, self.probes.plan_files[place], self.names()))

    def _write(self, files: Mapping[str, str]) -> None:
        for name, content in files.items():
            path = self.scratch.confine(self.scratch.workspace / name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, encoding="utf-8")

    def poll(self, done: Callable[[], object], seconds: float) -> bool:
        """Keep the agent and the model going until `done`, or for `seconds`."""
        deadline, pause = time.monotonic() + seconds, 0.0
        while True:
            self.main.pump(pause)
            self.driver.pump()
            interrupts.check()
            for watcher in self.watchers:
                watcher()
            if self.driver.process.status is not None and not self._exit_noted:
                self._exit_noted = True
                self.transcript.add("agent", f"exit with status {self.driver.process.status}")
            if done():
                return True
            if time.monotonic() > deadline:
                return False
            starting = self.host == "headless" and not self.main.requests
            pause = POLL_SECONDS_WHILE_STARTING if starting else POLL_SECONDS

    def allowance(self, extra: float = 0) -> float:
        starting = self.main.requests == self._requests_before_start
        return (self.timing.startup if starting else self.timing.step) + extra * self.time_scale

    def wait(self, done: Callable[[], object], what: str, extra: float = 0) -> None:
        """Like `poll`, but an exit, a question or the deadline comes as an error."""
        seconds = self.allowance(extra)
        self.poll(lambda: done() or self.driver.process.status is not None or self.driver.question(), seconds)
        if done():
            return
        if question := self.driver.question():
            raise Breach("the agent", what, f"the question {question!r}")
        status = self.driver.process.status
        seen = f"nothing for {seconds:g} s" if status is None else f"an exit with status {status}"
        if self.main.requests:
            rejected = self.main.rejected
            raise Breach("the agent", what, f"{rejected}, and then {seen}" if rejected else seen)
        raise self._did_not_start(seconds)

    def _did_not_start(self, seconds: float) -> DidNotStart:
        status, strays = self.driver.process.status, self.main.strays
        ending = f"was still silent after {seconds:g} s" if status is None else f"exited with status {status}"
        if strays:
            tools = f"offers one of: {', '.join(sorted(self.adapter.tools))}"
            sign = "matches text_calls.marker" if self.main.written else tools
            hint = f"a main request holds the prompt and {sign}"
            return DidNotStart(
                f"the agent sent only {strays[-1]}, and {ending}", hint=hint, hung=status is None
            )
        hint = "check that the adapter passes it ${{ prompt }} and ${{ base_url }}"
        hint += "; if it is only slow, raise timing.startup or --time-scale" if status is None else ""
        return DidNotStart(
            f"the agent {ending}, without a request to the model", hint=hint, hung=status is None
        )

    def stderr(self) -> str:
        return self._driver.diagnostics() if self._driver else ""

    def stop(self) -> None:
        if self._driver:
            driver, self._driver = self._driver, None
            driver.close()

    def close(self) -> None:
        self._resources.close()
