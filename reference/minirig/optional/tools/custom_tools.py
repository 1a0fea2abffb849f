"""Tools from Python modules, and from scripts that describe themselves."""

import json
import runpy
from pathlib import Path

from pydantic import BaseModel, Field

from minirig.config.jsonfile import Json
from minirig.core.calling import EXTENSION_ERRORS
from minirig.core.tools import Tool
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.programs import run_script

NEEDS = ("truncate",)
DESCRIBE_SECONDS = 10
RUN_SECONDS = 600


class Description(BaseModel):
    name: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    description: str
    input_schema: Json | None = Field(None, alias="inputSchema")
    parameters: dict[str, Json] = {}

    def json_schema(self) -> Json:
        properties = {
            name: {k: v for k, v in each.items() if k != "optional"} for name, each in self.parameters.items()
        }
        required = [name for name, each in self.parameters.items() if not each.get("optional")]
        return self.input_schema or {"type": "object", "properties": properties, "required": required}


async def _script(ctx: Context, path: Path) -> Tool:
    about = Description.model_validate_json(
        await run_script([str(path), "--describe"], ctx.cwd, DESCRIBE_SECONDS)
    )

    async def run(ctx: Context, args: Json) -> str:
        given = json.dumps(args, ensure_ascii=False, separators=(",", ":"))
        return await run_script([str(path)], ctx.cwd, RUN_SECONDS, given) or "(no output)"

    return Tool(about.name, about.description, about.json_schema(), run, risk="medium")


def _module(path: Path) -> list[Tool]:
    return [Tool.of(function, risk="medium") for function in runpy.run_path(str(path))["TOOLS"]]


@extension("custom_tools")
def setup(rig: Rig) -> None:
    paths = rig.setting("paths", [], trusted=True)

    @rig.after_load
    async def load(ctx: Context, later: Rig) -> None:
        for path in (ctx.resolve(each, ctx.project) for each in paths):
            try:
                for tool in _module(path) if path.suffix == ".py" else [await _script(ctx, path)]:
                    later.add_tool(tool)
            except EXTENSION_ERRORS as error:
                ctx.notify(f"The custom tool {path} was left out: {type(error).__name__}: {error}", "error")
