"""The files page's views and intents. Files themselves travel through `routes.py`."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.files_page import AskingForCode, FilesSession
from dados_server.web.files import dashboard, preview
from dados_server.web.page import Intent
from dados_server.web.table_json import Json

_WORDS = {
    "title": "teacher.files.title",
    "ok": "page.ok",
    "otherLanguage": "key.language",
    "cut_off": "link.cut_off",
    "elsewhere": "link.elsewhere",
    "resume": "link.resume",
    **{name: f"files_page.{name}" for name in ("leave", "failed", "one_file", "lost")},
}


class FilesPage:
    def __init__(self, session: FilesSession) -> None:
        self.session = session
        offered: list[Intent] = [
            session.leave,
            self.choose_class,
            self.refresh,
            self.list_lessons,
            self.choose_sheet,
            self.choose_group,
            self.choose_columns,
            self.choose_name,
            self.set_row,
            self.rename_row,
            self.discard,
            self.save,
        ]
        self.intents = {each.__name__: each for each in offered}

    def render(self, translator: Translator) -> Json:
        view = self.session.view()
        words = {name: translator(key) for name, key in _WORDS.items()}
        parts: Json = {
            "words": words,
            "language": translator.language,
            "otherLanguage": translator.language.other,
        }
        if isinstance(view, AskingForCode):
            return parts | {"asking": _asking(translator, view)}
        parts["dashboard"] = dashboard.dashboard_json(translator, view)
        if view.preview:
            parts["preview"] = preview.preview_json(translator, view.preview)
        return parts

    async def choose_class(self, class_id: int | None) -> None:
        await self.session.dashboard.choose_class(class_id)

    async def refresh(self) -> None:
        await self.session.dashboard.refresh()

    async def list_lessons(self, class_id: int) -> None:
        await self.session.dashboard.list_lessons(class_id)

    async def choose_sheet(self, name: str) -> None:
        await self.session.dashboard.imports.choose_sheet(name)

    async def choose_group(self, name: str) -> None:
        await self.session.dashboard.imports.choose_group(name)

    async def choose_columns(self, letters: list[str]) -> None:
        await self.session.dashboard.imports.choose_columns(tuple(letters))

    async def choose_name(self, name: str) -> None:
        await self.session.dashboard.imports.choose_name(name)

    async def set_row(self, index: int, taken: bool) -> None:
        await self.session.dashboard.imports.set_row(index, taken)

    async def rename_row(self, index: int, name: str) -> None:
        await self.session.dashboard.imports.rename_row(index, name)

    async def discard(self) -> None:
        await self.session.dashboard.imports.discard()

    async def save(self, translator: Translator, confirmed: bool) -> str:
        saved = await self.session.dashboard.save_list(confirmed)
        return translator("files_page.saved", name=saved.name, count=len(saved.pupils))


def _asking(translator: Translator, view: AskingForCode) -> Json:
    return {
        "question": translator("files_page.which_code"),
        "advice": translator("files_page.where_code"),
        "ended": translator(f"files_page.ended.{view.ending}") if view.ending else "",
    }
