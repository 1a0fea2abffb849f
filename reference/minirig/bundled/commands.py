"""The slash commands that every host has."""

from minirig.config.jsonfile import home, update_json
from minirig.core.errors import ConfigError
from minirig.extending.context import CommandContext
from minirig.extending.rig import Rig, extension


def show_help(ctx: CommandContext) -> None:
    commands = ctx.registered("command")
    width = max(map(len, commands))
    ctx.say(
        "\n".join(f"/{name:<{width}}  {each.description}".rstrip() for name, each in sorted(commands.items()))
    )


async def model(ctx: CommandContext) -> None:
    if name := ctx.args.replace("--save", "").strip():
        await ctx.switch_model(name)
    _report(ctx, "model", ctx.model.name)


def reasoning(ctx: CommandContext) -> None:
    if level := ctx.args.replace("--save", "").strip():
        ctx.model.set_reasoning(level)
    _report(ctx, "reasoning", ctx.model.reasoning)


def _report(ctx: CommandContext, key: str, value: str | None) -> None:
    if "--save" in ctx.args and value:
        update_json(home() / "settings.json", lambda settings: settings.update({key: value}))
    ctx.say(f"{key}: {value or 'the default'}")


async def auth(ctx: CommandContext) -> None:
    providers = ctx.registered("provider")
    match ctx.args.split():
        case ["remove", owner]:
            ctx.credentials.forget(owner)
            ctx.say(f"No secret is stored for {owner} now.")
        case [prefix] if prefix in providers:
            for field in providers[prefix].fields:
                if field.secret or field.required:
                    await ctx.credentials.ask(prefix, field)
            if ctx.model.name.startswith(f"{prefix}/"):
                await ctx.switch_model(ctx.model.name)
        case _:
            raise ConfigError(f"give one of {', '.join(providers)}, or `remove` and a name")


def cost(ctx: CommandContext) -> None:
    usage = ctx.usage
    price = "" if usage.cost is None else f", ${usage.cost:.4f}"
    ctx.say(f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out{price}")


async def reload(ctx: CommandContext) -> None:
    if await ctx.reload():
        ctx.say("Reloaded.")


@extension("commands")
def setup(rig: Rig) -> None:
    rig.command("help", description="List the commands")(show_help)
    rig.command("model", description="Show or switch the model: [provider/name] [--save]")(model)
    rig.command("reasoning", description="Show or set the reasoning level: [level] [--save]")(reasoning)
    rig.command("auth", description="Enter a provider's key, or remove one: [remove] provider")(auth)
    rig.command("cost", description="Show the tokens used so far")(cost)
    rig.command("reload", description="Read the settings and rig.py files again")(reload)
