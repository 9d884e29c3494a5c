"""Regenerates docs/images/ from the bundled samples, with a throw-away profile.

Run it as `python scripts/screenshots.py`; on a machine with no display, under `xvfb-run`.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

import docx
from clausegate.compare.drafts import compare
from clausegate.domain.phrase import Language
from clausegate.domain.profile import Profile
from clausegate.facts.parties import match_client
from clausegate.pipeline import open_file
from clausegate.samples import CLIENTS, sample
from clausegate.store.profile import save_answers, standard_answers
from clausegate.store.settings import Settings, save_settings
from clausegate.ui.app import build_window, install_features
from clausegate.ui.features.compare.page import Shown
from clausegate.ui.review.finding_text import TRACK
from clausegate.ui.shell import Shell

IMAGES = Path(__file__).parents[1] / "docs" / "images"
NAMES = {"zh": "设备采购合同.docx", "en": "Agreement.docx"}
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
    """The open dialog, which is then closed, or else the window."""
    settle(shell)
    dialog = next(filter(QDialog.isVisible, shell.findChildren(QDialog)), None)
    picture = ImageQt.fromqpixmap((dialog or shell).grab()).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(IMAGES / f"{name}.png", optimize=True)
    if dialog:
        dialog.done(0)


def altered(reply: Path) -> Path:
    """The Chinese sample, as the other side might return it with two untracked changes."""
    document = docx.Document(str(sample("zh")))
    for run in (run for paragraph in document.paragraphs for run in paragraph.runs):
        run.text = run.text.replace("保修十二个月", "保修六个月").replace("后十五日内", "后五日内")
    document.save(str(reply))
    return reply


def photograph(language: Language, home: Path) -> None:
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

    shell.flow.open_file(Path(shutil.copy(sample(language), home / NAMES[language])))
    settle(shell)
    screen, intake = shell.page("review"), session.intake
    client = match_client(intake.parties, intake.type, CLIENTS[language])
    screen.stance.options[intake.parties.index(client)].radio.click()
    shoot_chinese("stance")
    screen.stance.confirm.click()
    settle(shell)
    findings = session.review.findings
    screen.accept()
    session.select_finding(next(f for f in findings if f.wording and f.evidence and f.fallback).id)
    shoot(shell, f"review-{language}")

    if language == "zh":
        screen.findings.detail.linked.emit(TRACK)
        shoot(shell, "edit-zh")
        for _ in findings:
            screen.accept()
        screen.export()
        shoot(shell, "export-zh")
        reply = open_file(altered(home / "设备采购合同（对方返回）.docx"), session.library).document
        shown = shell.findChild(Shown)
        shown.show(reply, session.review, compare(intake.document, reply, session.profile.name))
        shoot(shell, "compare-zh")
        shell.show_page("home")
        shoot(shell, "home-zh")
    shell.close()


if __name__ == "__main__":
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    for language in ("zh", "en"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["CLAUSEGATE_HOME"] = home
            photograph(language, Path(home))
