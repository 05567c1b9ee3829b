"""Runs one page over one WebSocket."""

import asyncio
import json

from aiohttp import WSMsgType, web

from dados_server.web.arguments import Malformed
from dados_server.web.conversation import Conversation, Message


async def converse(socket: web.WebSocketResponse, conversation: Conversation) -> None:
    session, changed = conversation.page.session, asyncio.Event()

    async def send(message: Message) -> None:
        changed.clear()
        if message := message | conversation.changes():
            await socket.send_str(json.dumps(message, ensure_ascii=False, separators=(",", ":")))

    async def send_views() -> None:
        while True:
            await changed.wait()
            await send({})

    session.changed.watch(changed.set)
    await session.open()
    sending = asyncio.create_task(send_views())
    try:
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            await send(await conversation.answer(frame.data))
    except Malformed as error:
        await socket.close(code=1008, message=str(error).encode())
    finally:
        sending.cancel()
        await session.close()
