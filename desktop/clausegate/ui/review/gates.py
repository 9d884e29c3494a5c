"""The gates: each rule in words beside what the code found, and what each mode does with the result."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from clausegate.domain.gates import GateId, GateResult, Mode, Release, release
from clausegate.domain.phrase import Phrase
from clausegate.gates.rules import RULES
from clausegate.ui.shell import Shell
from clausegate.ui.theme import set_icon
from clausegate.ui.widgets import (
    Segmented,
    button,
    column,
    frame,
    glyph,
    label,
    row,
    scrolled,
    set_kind,
    set_lead,
    set_text,
    set_tip,
    shortened,
)
from clausegate.ui.words import language, say, tr

MODES: dict[Mode, Phrase] = {"strict": Phrase("严苛", "Strict"), "warning": Phrase("提示", "Warning")}
_RELEASES: dict[Release, tuple[Phrase, str]] = {
    "deliver": (Phrase("可以导出", "Ready to export"), "good"),
    "warn": (Phrase("带警示导出", "Exports with warnings"), "warn"),
    "blocked": (Phrase("不能导出", "Blocks export"), "bad"),
}


class GateRow(QFrame):
    remedy_wanted = Signal(object)

    def __init__(self, gate: GateId) -> None:
        super().__init__()
        self.result: GateResult | None = None
        self._name = say(RULES[gate].name)
        self._icon = glyph("waiting")
        self.found = label(kind="finding")
        self.remedy = button(say(RULES[gate].remedy), self._ask, "small")
        rule = column(label(self._name, "strong"), label(say(RULES[gate].rule), "fine"), None, gap=1)
        sides = row(column(2, self._icon, None), rule, column(2, self.found, None), gap=8)
        sides.setStretch(1, 4)
        sides.setStretch(2, 3)
        self.setLayout(column(sides, row(None, self.remedy), gap=0, margins=(8, 4, 8, 4)))

    def show_result(self, result: GateResult | None) -> None:
        self.result = result
        failed = result is not None and not result.passed
        look = (
            ("waiting", "faint") if result is None else ("failed", "high") if failed else ("passed", "good")
        )
        set_icon(self._icon, *look, 16)
        set_kind(self, "bad" if failed else "")
        found = say(result.result) if result else "—"
        self.found.setText(shortened(found, 120 if failed else 30 if language() == "zh" else 48))
        set_tip(self.found, found[:1000])
        self.remedy.setVisible(result is not None and bool(result.remedy.en))
        state = (
            tr("等待", "waiting")
            if result is None
            else tr("未通过", "failed")
            if failed
            else tr("通过", "passed")
        )
        self.setAccessibleName(f"{self._name}: {state}")
        self._icon.setAccessibleName(state)

    def _ask(self) -> None:
        self.remedy_wanted.emit(self.result)


class GatePanel(QFrame):
    """Failures rise to the top."""

    remedy_wanted = Signal(object)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._session = shell.session
        self.rows = {gate: GateRow(gate) for gate in RULES}
        for line in self.rows.values():
            line.remedy_wanted.connect(self.remedy_wanted)
        self._list = column(*self.rows.values(), None, gap=2)
        self._tally = label(kind="caption", wrap=False)
        title = label(tr("交付关卡", "Gates"), "strong", wrap=False)
        bar = frame(row(title, None, self._tally, margins=(16, 0, 16, 0)), "bar")
        bar.setFixedHeight(42)
        heads = row(
            label(tr("规则", "Rule"), "fine"),
            label(tr("核查结果", "Result"), "fine"),
            margins=(32, 4, 8, 0),
        )
        heads.setStretch(0, 4)
        heads.setStretch(1, 3)
        self.mode = Segmented(
            tr("模式", "Mode"), {mode: say(name) for mode, name in MODES.items()}, self._session.settings.mode
        )
        self.mode.chosen.connect(self._choose)
        self.effects = {mode: label(kind="caption") for mode in MODES}
        for effect in self.effects.values():
            effect.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        effects = row(*self.effects.values())
        effects.setStretch(0, 1)
        effects.setStretch(1, 1)
        footer = frame(column(self.mode, effects, gap=4, margins=(16, 10, 16, 8)), "footer")
        self.setLayout(
            column(bar, scrolled(column(heads, self._list, gap=2, margins=(8, 2, 4, 6))), footer, gap=0)
        )
        self._session.opened.connect(self._refresh)
        self._session.gates_changed.connect(self._refresh)
        self._session.settings_changed.connect(self._refresh)
        self._refresh()

    def _choose(self, mode: str) -> None:
        self._session.change_settings(mode=mode)

    def _refresh(self) -> None:
        gates, mode = self._session.gates, self._session.settings.mode
        results = {gate.id: gate for gate in gates}
        failed = [gate.id for gate in gates if not gate.passed]
        for number, gate in enumerate(dict.fromkeys((*failed, *RULES))):
            self.rows[gate].show_result(results.get(gate))
            if self._list.indexOf(self.rows[gate]) != number:
                self._list.removeWidget(self.rows[gate])
                self._list.insertWidget(number, self.rows[gate])
        passed = len(gates) - len(failed)
        waiting = tr("确认我方后开始", "Waiting for the client")
        self._tally.setText(
            tr(f"{passed}/{len(gates)} 通过", f"{passed} of {len(gates)} passed") if gates else waiting
        )
        self.mode.select(mode)
        set_lead(self, self.rows[failed[0]].remedy if failed else self.mode.buttons[mode])
        for option, effect in self.effects.items():
            words, kind = _RELEASES[release(gates, option)]
            set_text(effect, say(words) if gates else "", kind if option == mode else "muted")
            self.mode.buttons[option].setAccessibleDescription(effect.text())
