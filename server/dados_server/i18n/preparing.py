"""A lesson's preparation, put into words."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.preparing import PreparationView, PreparedPupil


def describe_preparation(translator: Translator, view: PreparationView) -> str:
    counts = {
        "tables": len(view.tables),
        "unpaired": len(view.unpaired),
        "absentees": sum(pupil.absent for pupil in view.pupils),
    }
    return ", ".join(translator(f"prepare.{kind}", count=n) for kind, n in counts.items() if n)


def describe_partners(translator: Translator, view: PreparationView, pupil: PreparedPupil) -> str:
    if pupil.absent:
        return translator("prepare.absent")
    partners = [view.pupil(each) for each in pupil.partners]
    if partners and all(each.absent for each in partners):
        return translator("prepare.absent_partner", name=partners[0].name)
    return ", ".join(each.name for each in partners if not each.absent)
