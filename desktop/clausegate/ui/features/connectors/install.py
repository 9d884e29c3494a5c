"""Where the connectors plug into the window."""

from functools import partial

from clausegate.domain.phrase import Phrase
from clausegate.ui.features.connectors.desk import Desk, unsettled
from clausegate.ui.features.connectors.lookup import look_up_company, search_cases
from clausegate.ui.features.connectors.settings import ConnectorSettings
from clausegate.ui.shell import Shell


def install(shell: Shell) -> None:
    desk = Desk(shell)
    shell.session.consultant = desk.consultant
    cases = Phrase("检索类案…", "Search similar cases…")
    shell.add_settings_page("connectors", Phrase("连接器", "Connectors"), partial(ConnectorSettings, desk))
    shell.add_action("tools", cases, lambda: search_cases(desk, shell.session.finding))
    shell.add_action(
        "tools", Phrase("查询对方企业…", "Look up the other party…"), partial(look_up_company, desk)
    )
    shell.add_finding_action(cases, partial(search_cases, desk))
    shell.add_finding_action(
        Phrase("用连接器核验引用", "Verify its citations with a connector"), desk.verify, unsettled
    )
