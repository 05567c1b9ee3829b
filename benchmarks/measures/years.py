"""Whether a server slows down as the school years pile up."""

from collections import defaultdict
from time import perf_counter

from benchmarks import archive, servers
from benchmarks.client import Failure, connect
from benchmarks.figures import Scale, report
from benchmarks.pair import Pupil
from benchmarks.versions import TODAY, Version


async def measure(scale: Scale, _versions: list[Version]) -> None:
    one, ten = await _with_years(1, scale), await _with_years(10, scale)
    for name in one:
        report(f"{name}, ten years over one", [ten[name] / one[name]], "×", at_most=2)


async def _with_years(years: int, scale: Scale) -> dict[str, float]:
    seconds = defaultdict(list)
    with servers.data_folder() as folder:
        games = archive.fill(folder, years, scale.classes, scale.lessons)
        report(f"the database, {games} games", [folder.database.stat().st_size / 1e6], "MB")
        async with servers.dados(TODAY, folder) as server:
            await Pupil.log_in(server)  # the first start makes the host keys
        for _ in range(scale.runs):
            started = perf_counter()
            async with servers.dados(TODAY, folder) as server:
                seconds["server start"].append(perf_counter() - started)
                pupil = await Pupil.log_in(server)
                seconds["name to lobby"].append(await pupil.enter_lobby())
                seconds["class report"].append(await _time_report(server.port))
    return {
        name: report(f"{name}, {games} games", [1000 * each for each in runs], "ms")
        for name, runs in seconds.items()
    }


async def _time_report(port: int) -> float:
    async with await connect(port, "professor") as connection:
        started = perf_counter()
        result = await connection.run(f"report {archive.CLASS} xlsx", encoding=None)
    if not (isinstance(result.stdout, bytes) and result.stdout.startswith(b"PK")):
        raise Failure(f"No spreadsheet came: {result.stderr!r}")
    return perf_counter() - started
