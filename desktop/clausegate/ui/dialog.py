"""The frame that every dialog shares."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QPushButton,
    QWidget,
)

from clausegate.ui.widgets import button, column, is_enter, label, row
from clausegate.ui.words import tr


class Dialog(QDialog):
    """Fill `body`, call `finish` for the buttons, then `open()`. It deletes itself on closing."""

    def __init__(self, parent: QWidget, title: str, width: int = 520) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(width)
        self.heading = label(title, "title")
        self.body = column(gap=12)
        self.buttons = row(None)
        layout = column(self.heading, self.body, 2, self.buttons, gap=14, margins=(26, 22, 26, 20))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def finish(self, action: str, act: Callable[[], object], *, cancel: bool = True) -> QPushButton:
        """Adds Cancel and the default button. `act` calls `accept()` when it is satisfied."""
        if cancel:
            self.buttons.addWidget(button(tr("取消", "Cancel"), self.reject))
        default = button(action, act, "primary")
        self.buttons.addWidget(default)
        default.setDefault(True)
        return default

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, and otherwise the default one."""
        focus = self.focusWidget()
        if is_enter(event) and isinstance(focus, QPushButton):
            focus.click()
        else:
            super().keyPressEvent(event)

    def fit(self) -> None:
        """As tall as its content needs."""
        self.resize(self.width(), max(self.heightForWidth(self.width()), self.minimumHeight()))

    def open(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.minimumWidth(), self.height())
            self.fit()
        super().open()
