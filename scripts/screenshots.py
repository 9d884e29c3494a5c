"""Regenerates docs/images/ from the bundled samples, with a throw-away profile.

Run it as `python scripts/screenshots.py`; on a machine with no display, under `xvfb-run`.
"""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QDialog

from clausegate.domain.phrase import Language
from clausegate.domain.profile import Profile
from clausegate.facts.parties import match_client
from clausegate.samples import CLIENTS, sample
from clausegate.store.profile import save_answers, standard_answers
from clausegate.store.settings import Settings, save_settings
from clausegate.ui.app import build_window, install_features
from clausegate.ui.shell import Shell

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAWYERS = {
    "zh": {"name": "示例律师", "firm": "示例律师事务所"},
    "en": {"name": "Sample Lawyer", "firm": "Sample LLP"},
}


def settle(shell: Shell) -> None:
    for _ in range(3):
        QApplication.processEvents()
        while shell.jobs.running:
            time.sleep(0.01)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shoot(shell: Shell, name: str) -> None:
    settle(shell)
    picture = shell.grab()
    for dialog in filter(QDialog.isVisible, shell.findChildren(QDialog)):
        with QPainter(picture) as painter:
            painter.fillRect(shell.rect(), QColor(20, 26, 34, 90))
            painter.drawPixmap(shell.rect().center() - dialog.rect().center(), dialog.grab())
    small = ImageQt.fromqpixmap(picture).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(IMAGES / f"{name}.png", optimize=True)


def photograph(language: Language) -> None:
    def shoot_chinese(name: str) -> None:
        if language == "zh":
            shoot(shell, f"{name}-zh")

    save_settings(Settings(language=language, theme="light", export_folder="D:\\审查"))
    shell = build_window()
    session = shell.session
    shell.resize(1366, 768)
    shell.show()
    install_features(shell)
    shell.page("interview").form.use_standard()
    shoot_chinese("interview")
    standard = standard_answers(session.library.questions.values(), Profile())
    session.profile = save_answers({**standard, **LAWYERS[language]})
    shell.show_page("home")
    shoot_chinese("home")

    shell.flow.open_file(sample(language))
    settle(shell)
    screen, intake = shell.page("review"), session.intake
    client = match_client(intake.parties, intake.type, CLIENTS[language])
    screen.stance.options[intake.parties.index(client)].radio.click()
    shoot_chinese("stance")
    screen.stance.confirm.click()
    settle(shell)
    findings = session.review.findings
    session.select_finding(next((f for f in findings[:5] if f.edits and f.evidence), findings[0]).id)
    shoot(shell, f"review-{language}")

    for finding in findings:
        session.select_finding(finding.id)
        screen.accept()
    screen.export()
    shoot_chinese("export")
    session.unsaved = False
    shell.close()


if __name__ == "__main__":
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    for language in ("zh", "en"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["CLAUSEGATE_HOME"] = home
            photograph(language)
