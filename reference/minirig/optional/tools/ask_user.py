"""Lets the model put a choice to the user, where there is one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field, model_validator

from minirig.config.jsonfile import Json
from minirig.core.errors import ToolError
from minirig.core.tools import Tool
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

Words = Annotated[str, Field(pattern=r"\S")]


class Option(BaseModel):
    label: Words
    description: str = Field("", description="What follows from choosing it")

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_label(cls, given: object) -> object:
        return {"label": given} if isinstance(given, str) else given

    def __str__(self) -> str:
        return f"{self.label}: {self.description}" if self.description else self.label


Options = Annotated[
    list[Option], Field(min_length=2, max_length=4, description="The first is your recommendation")
]


class Question(BaseModel):
    id: Words
    question: Words
    context: str = Field("", description="In a sentence, why this must be decided")
    options: Options

    def heading(self) -> str:
        return f"Question: {self.question}\n{self.context}".strip()

    def choices(self) -> list[str]:
        return [f"{option}{' (recommended)' * (place == 0)}" for place, option in enumerate(self.options)]

    def answer(self, typed: str | None) -> Json:
        numbers = [str(number) for number in range(1, len(self.options) + 1)]
        if typed in numbers:
            index = numbers.index(typed)
            return {"value": self.options[index].label, "index": index, "origin": "user"}
        return {"value": typed or "", "index": None, "origin": "free_text" if typed else "dismissed"}


async def _ask(ctx: Context, questions: list[Question]) -> list[Json]:
    replies = await (_by_typing if ctx.host.takes_text else _by_choosing)(ctx, questions)
    return [question.answer(reply) for question, reply in zip(questions, replies, strict=True)]


async def _by_choosing(ctx: Context, questions: list[Question]) -> Sequence[str | None]:
    replies = []
    for question in questions:
        chosen = await ctx.ask(question.heading(), options=(choices := question.choices()))
        replies.append(str(choices.index(chosen) + 1) if chosen in choices else None)
    return replies


async def _by_typing(ctx: Context, questions: list[Question]) -> Sequence[str | None]:
    lines = []
    for question in questions:
        lines += [question.heading(), *(f"  {n}. {choice}" for n, choice in enumerate(question.choices(), 1))]
    lines += [f"Give {len(questions)} answers, with commas between."] * (len(questions) > 1)
    while typed := (await ctx.ask("\n".join([*lines, "Answer"])) or "").strip():
        replies = [part.strip() for part in typed.split(",")] if len(questions) > 1 else [typed]
        if len(replies) == len(questions):
            return replies
    return [None] * len(questions)


async def ask_one(ctx: Context, question: Words, options: Options, context: str = "") -> str:
    """Ask the user to decide something that you cannot settle yourself."""
    (answer,) = await _ask(ctx, [Question(id="only", question=question, context=context, options=options)])
    return f"The user chose: {answer['value']}" if answer["value"] else "The user dismissed the question."


async def ask_round(
    ctx: Context, questions: Annotated[list[Question], Field(min_length=1, max_length=3)]
) -> Json:
    """Ask the user up to three independent questions that you cannot settle yourself."""
    if len({question.id for question in questions}) < len(questions):
        raise ToolError("Invalid question round: two questions have one id", "validation_error")
    return {
        "answers": {
            each.id: answer for each, answer in zip(questions, await _ask(ctx, questions), strict=True)
        }
    }


@extension("ask_user")
def setup(rig: Rig) -> None:
    in_rounds = rig.setting("rounds", False)

    @rig.after_load
    def offer(ctx: Context, later: Rig) -> None:
        if not ctx.host.interactive:
            return
        one, several = Tool.of(ask_one, "ask_user"), Tool.of(ask_round, "ask_user")
        if in_rounds and not ctx.service("is_off", lambda _: False)("ask:rounds"):
            later.add_tool(
                replace(
                    several, run=lambda ctx, args: (several if "questions" in args else one).run(ctx, args)
                )
            )
        else:
            later.add_tool(one)
