"""A bot that plays as the page does. It taps everything twice, and resends after a drop."""

import asyncio
import re
import secrets
from contextlib import suppress

import aiohttp

from tests.e2e.faults.players import GIVE_UP, ROLL, Player

_NO_GAME = ("lobby", "waiting", "end", "invitation", "quickQuestion", "summary")


class BrowserPlayer(Player):
    """As a guest, it joins a table. All the browsers share one address."""

    def __init__(self, *args):
        super().__init__(*args)
        self._cookie = secrets.token_hex(16)
        self._view, self._socket, self._message = {}, None, None
        self._seen = self._id = self._answered = 0

    @property
    def text(self):
        return f"{self.name}: {self._view.get('screen')} {self._view.get('panel')}"

    def cut(self):
        if self._socket and (raw := self._socket.get_extra_info("socket")):
            with suppress(OSError):
                raw.shutdown(2)

    async def keep_playing(self):
        async with aiohttp.ClientSession(headers={"Cookie": f"dados={self._cookie}"}) as http:
            while self.room.is_open:
                url = f"http://127.0.0.1:{self.room.server.web_port}"
                with suppress(OSError, aiohttp.ClientError):
                    async with http.ws_connect(f"{url}/ws?away=0", origin=url) as self._socket:
                        await self._visit()
                await asyncio.sleep(0.02)

    async def _visit(self):
        self._view, self._news = {}, asyncio.Event()
        if self._message:
            await self._socket.send_json(self._message)
        tapping = asyncio.create_task(self._keep_tapping())
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._receive(frame.json())
        finally:
            if not tapping.cancel():
                tapping.result()

    async def _receive(self, message):
        if "view" in message:
            kept = {name: part for name, part in self._view.items() if name not in message["gone"]}
            self._view, self._seen = kept | message["parts"], message["view"]
            self._see(self._view["screen"])
        self._answered = message.get("id", self._answered)
        self._news.set()
        if "ping" in message:
            await self._socket.send_str("{}")

    def _see(self, screen):
        if screen["kind"] in _NO_GAME:
            self.see_no_game(str(screen))
        if screen["kind"] == "quickQuestion":
            stars = int(screen["stars"].split()[0])
            self.see_question(stars, screen["guidance"]["text"], is_over=bool(screen["proceed"]))
        elif screen["kind"] == "table":
            table = self._view["table"]
            names, euros = ([each[key] for each in table["players"]] for key in ("name", "euros"))
            round_ = int(re.search(r"\d+", screen["subtitle"])[0])
            dice = table["dice"] and table["dice"]["faces"]
            self.see_table(names, round_, table["onTurn"], dice, euros)

    async def _keep_tapping(self):
        while True:
            await self.think()
            if self._view:
                await self._act(self._view["screen"])

    async def _act(self, screen):
        match screen["kind"]:
            case "welcome" if self.way_in:
                await self._tap("enter", name_or_code=self.way_in)
            case "names":
                (own,) = (row["id"] for row in screen["names"] if row["name"] == self.name)
                await self._tap("search_names", text=self.name)
                await self._tap("choose_name", pupil_id=own, first_of_two=False)
            case "table" if self.sights[-1].names[self.sights[-1].seat] == self.name:
                await self._move()
            case "end" if self.is_guest:
                await self._tap("leave_table")
            case "lobby" if self.is_guest:
                for table in [each for each in screen["tables"] if each["open"]][:1]:
                    await self._tap("go_to_table", number=table["number"])
            case "lobby" | "end" | "summary" | "invitation":
                await self._tap("start_practice")
            case "quickQuestion" if screen["proceed"]:
                await self._tap("next_exercise")
            case "quickQuestion":
                await self._tap("write_answer", text=self.next_answer())
                await self._tap("confirm_answer")

    async def _move(self):
        game, taken = self._view["screenKey"], map(int, self._view["table"]["owners"])
        move = self.next_move({number for number, _ in self._view["board"]["figures"]} - {*taken})
        if move == ROLL:
            await self._tap("roll")
        elif move == GIVE_UP:
            await self._tap("offer_to_give_up")
            await self._tap("answer", index=1)
        else:
            await self._tap("write", text=move)
            if self._view["screenKey"] == game:
                await self._tap("confirm")

    async def _tap(self, intent, **args):
        for _ in range(2):
            self._id += 1
            self._message = {"id": self._id, "intent": intent, "args": args, "seen": self._seen}
            await self._socket.send_json(self._message)
        while self._answered != self._id:
            self._news.clear()
            await self._news.wait()
