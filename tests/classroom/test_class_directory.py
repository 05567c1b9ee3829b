"""The classes in memory follow the database, and cost nothing while it is left alone."""

import asyncio

from dados_server.classroom import class_directory
from dados_server.classroom.class_directory import ClassDirectory
from tests.sessions.teaching import enrol
from tests.world import a_while


async def test_the_classes_are_read_again_only_after_a_write(world, monkeypatch):
    monkeypatch.setattr(class_directory, "_POLL_SECONDS", 0)
    monkeypatch.setattr(class_directory, "_LONGEST_COMMIT_SECONDS", 0)
    await enrol(world, name="3A")
    directory = ClassDirectory(world.disk, {})
    following = asyncio.create_task(directory.follow())
    await a_while()
    assert directory.classes == {}

    async with asyncio.timeout(20):
        while len(directory.classes) < 2:  # A file's clock is coarse, so it may take a few writes.
            await enrol(world, name="4B")
    following.cancel()
