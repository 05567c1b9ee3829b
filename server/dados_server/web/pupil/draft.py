"""An answer under way. It changes with each key, so it is a part of its own."""

from collections.abc import Sequence

from dados_server.i18n.notation import compact
from dados_server.i18n.table_descriptions import (
    BUILDER_PARTS,
    builder_legend,
    builder_option,
    describe_prompt,
)
from dados_server.i18n.translator import Translator
from dados_server.rules.operators import operators
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.navigation import on_blackboard
from dados_server.sessions.pupil.views import Aim, BuilderView, DraftView
from dados_server.sessions.table_view import TableView
from dados_server.web.pupil.blackboard import blackboard_json
from dados_server.web.pupil.buttons import button
from dados_server.web.table_json import Json

_MOVES = (
    (Key.SUM, "key.sum", "start_sum"),
    (Key.HINT, "key.hint", "ask_hint"),
    (Key.PASS, "key.pass", "offer_pass"),
    (Key.DONT_KNOW, "key.give_up", "offer_to_give_up"),
)


def draft_json(
    translator: Translator,
    table: TableView,
    draft: DraftView,
    roll: int | None,
    more_buttons: Sequence[Json] = (),
) -> Json:
    """With `roll` it is about an opponent's dice, and its intents are those of `alongside`."""
    asked = on_blackboard(draft)
    return {
        "roll": roll,
        "prompt": describe_prompt(translator, table, draft),
        "text": compact(draft.text, translator),
        "row": draft.row,
        "builder": draft.builder and _builder(translator, draft.builder),
        "blackboard": asked and blackboard_json(translator, asked, draft.drawing),
        "asked": draft.asked is not None,
        "picking": draft.aim is Aim.ADDENDS,
        "picks": sorted(draft.picks),
        "signs": _signs(translator, table, draft),
        "shortcuts": sorted(draft.shortcuts),
        "mayUndo": draft.may_undo,
        "buttons": [*_buttons(translator, draft, roll), *more_buttons],
        "purpose": "" if roll is None else translator("page.for_stars"),
    }


def _buttons(translator: Translator, draft: DraftView, roll: int | None) -> list[Json]:
    if draft.asked:
        skip = translator("coach.ask.skip")
        if roll is None:
            return [button(skip, "undo", Key.DONT_KNOW)]
        return [button(skip, "alongside.undo", Key.DONT_KNOW, roll=roll)]
    if not draft.offered:
        return []
    # A hidden button's key still works, so that the pupil is told why the move is not allowed.
    return [
        button(translator("key.back"), "undo") | {"hidden": draft.aim is Aim.FIGURE},
        *(
            button(translator(label), intent, key) | {"hidden": key not in draft.offered}
            for key, label, intent in _MOVES
        ),
    ]


def _signs(translator: Translator, table: TableView, draft: DraftView) -> list[str]:
    if draft.asked:
        return []
    if draft.aim is Aim.ADDENDS:
        return ["+"]
    return [*(compact(sign, translator) for sign in operators(table.options.ops)), "(", ")", "="]


def _builder(translator: Translator, builder: BuilderView) -> list[Json]:
    return [
        {
            "label": translator(f"builder.{name}"),
            "legend": builder_legend(translator, builder) if name == "ending" else "",
            "options": [
                translator.listing(builder_option(translator, part, each).split())
                for each in builder.options[part]
            ],
            "chosen": builder.chosen[part],
        }
        for part, name in enumerate(BUILDER_PARTS)
    ]
