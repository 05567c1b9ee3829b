"""Sentences about teachers' accounts."""

from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.accounts import AccountRow, NewPassword


def describe_new_password(translator: Translator, new: NewPassword, host: str, port: int) -> str:
    command = ssh_command(host, port, new.user)
    return translator("account.new_password", user=new.user, command=command, password=new.password)


def describe_removal(translator: Translator, account: AccountRow) -> str:
    question = translator("account.remove.question", user=account.user)
    if not account.owned:
        return question
    classes, count = translator.listing(account.owned), len(account.owned)
    return f"{question} {translator('account.classes_passed', classes=classes, count=count)}"
