"""`/new` and `/resume`, and the end of the conversation when a saved session comes back."""

import time

from minirig.config.sessions import SavedSession, saved_sessions
from minirig.core.errors import ConfigError
from minirig.core.events import Event, SessionStart
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Screen

LISTED_SESSIONS = 15


def _label(session: SavedSession) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(session.updated))
    return f"{when}  {session.id[:8]}  {session.title}"


def _switch(ctx: Context, session_id: str) -> None:
    if not hasattr(ctx.host, "next_session"):
        raise ConfigError("only the terminal can change its session")
    ctx.host.next_session = session_id


async def resume(ctx: CommandContext) -> None:
    saved = saved_sessions(None if "--all" in ctx.args.split() else ctx.project)
    others = [each for each in saved if each.id != ctx.session_id]
    if not (labels := {_label(each): each.id for each in others[:LISTED_SESSIONS]}):
        raise ConfigError("there is no other saved session")
    if label := await ctx.ask("Which session?", options=list(labels)):
        _switch(ctx, labels[label])


@extension("resume")
def setup(rig: Rig) -> None:
    rig.command("new", description="Start a new session")(lambda ctx: _switch(ctx, ""))
    rig.command("resume", description="Go back to a saved session: [--all]")(resume)

    @rig.view("resume")
    def show(ctx: Context, event: Event, screen: Screen) -> None:
        if isinstance(event, SessionStart) and ctx.history:
            from minirig.optional.terminal.recap import recap

            recap(ctx, screen)
