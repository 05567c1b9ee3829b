"""Whether a server slows down as the school years pile up."""

from collections import defaultdict

from benchmarks import archive, servers
from benchmarks.figures import Scale, report
from benchmarks.measures.stall import export_report
from benchmarks.pair import Pupil


async def measure(scale: Scale) -> None:
    one, ten = await _with_years(1, scale), await _with_years(10, scale)
    for name in one:
        report(f"{name}, ten years over one", [ten[name] / one[name]], "×", at_most=2)


async def _with_years(years: int, scale: Scale) -> dict[str, float]:
    seconds = defaultdict(list)
    with servers.data_folder() as folder:
        games = archive.fill(folder, years, scale.classes, scale.lessons)
        report(f"the database, {games} games", [folder.database.stat().st_size / 1e6], "MB")
        async with servers.dados(folder) as server:
            await Pupil.log_in(server.port)  # the first start makes the host keys
        for _ in range(scale.runs):
            async with servers.dados(folder) as server:
                seconds["server start"].append(server.start_seconds)
                sent, seen = await (await Pupil.log_in(server.port)).enter_lobby()
                seconds["name to lobby"].append(seen - sent)
                seconds["class report"].append(await export_report(server.port))
    return {
        name: report(f"{name}, {games} games", [1000 * each for each in runs], "ms")
        for name, runs in seconds.items()
    }
