"""A question with any text for its answer, as a form that an ACP client shows."""

from contextlib import suppress

from acp import Client, RequestError, schema


async def ask_in_a_form(client: Client, session_id: str, question: str) -> str | None:
    form = schema.ElicitationSchema(properties={"answer": schema.ElicitationStringPropertySchema()})
    mode = schema.ElicitationFormSessionMode(session_id=session_id, requested_schema=form)
    with suppress(RequestError):
        reply = await client.create_elicitation(message=question, mode=mode)
        if isinstance(reply, schema.AcceptElicitationResponse) and "answer" in (reply.content or {}):
            return str((reply.content or {})["answer"])
    return None
