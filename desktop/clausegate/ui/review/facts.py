"""The key facts, each linked to its words in the contract and open to correction."""

from functools import partial

from PySide6.QtWidgets import QWidget

from clausegate import decisions
from clausegate.domain.document import Evidence
from clausegate.domain.facts import FACT_NAMES, Fact
from clausegate.domain.place import place_of
from clausegate.domain.review import Intake
from clausegate.ui import messages
from clausegate.ui.contract.original import CropReader
from clausegate.ui.rich import link, paragraph, place_link, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import column, set_lead
from clausegate.ui.words import say, tr


class FactsTab(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._session = shell, shell.session
        self._intake: Intake | None = None
        self.reader = CropReader(shell, tr("合同要点", "Key facts"))
        self.reader.linked.connect(self.correct)
        self.setLayout(column(self.reader))
        set_lead(self, self.reader)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def correct(self, key: str) -> None:
        fact = next(fact for fact in self._intake.facts if fact.key == key) if self._intake else None
        if fact:
            name = say(FACT_NAMES[fact.key])
            words = tr(
                "更正不会改动合同。价款、期限和签订日期会影响检查结论，更正后将重新审查，已作的处理保留。",
                "This does not change the contract. Price, term and signing date feed the checks, so the "
                "review is run again and your decisions are kept.",
            )
            title = tr(f"更正{name}", f"Correct: {name}")
            messages.ask_text(self, title, words, partial(self._save, fact, title), fact.value)

    def _save(self, fact: Fact, step: str, value: str) -> None:
        review = self._session.review
        if review and value.strip() != fact.value:
            self._shell.flow.review(
                decisions.correct_fact(review.intake, fact.key, value.strip()), review.stance, step
            )

    def _refresh(self) -> None:
        intake = self._session.intake
        if intake and intake is not self._intake:
            figures = (fact for fact in intake.facts if fact.key in ("price", "payments", "term", "signed"))
            evidence = tuple(place for fact in figures for place in fact.evidence[:2])
            self.reader.display_with_crops(partial(_html, intake), evidence)
        self._intake = intake


def _html(intake: Intake, crops: str) -> str:
    document, lines = intake.document, []
    for fact in intake.facts:
        value = text(fact.value) or text(tr("未找到，请自行核对", "Not located: check for yourself"), "muted")
        named: dict[str, Evidence] = {}
        for place in fact.evidence:
            if document.holds(place):
                named.setdefault(place_of(document, place.block), place)
        places = [place_link(document, place) for place in named.values()][:6]
        if fact.corrected:
            places.insert(0, text(tr("律师已更正", "Corrected by you"), "medium"))
        correct = paragraph(link(tr("更正", "Edit"), fact.key), kind="caption")
        cells = (
            f"<td width='76' class='fact'>{paragraph(text(say(FACT_NAMES[fact.key]), 'muted'))}</td>",
            f"<td class='fact'>{paragraph(value)}{paragraph('&nbsp; '.join(places), kind='caption')}</td>",
            f"<td width='52' align='right' class='fact'>{correct}</td>",
        )
        lines.append(f"<tr>{''.join(cells)}</tr>")
    table = f"<table width='100%' cellspacing='0' style='border-collapse:collapse'>{''.join(lines)}</table>"
    return table + crops
