"""The language of the interface. Widgets read it when they are built, and are rebuilt when it changes."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QFileDialog, QWidget

from clausegate.domain.phrase import Language, Phrase

_language: Language = "en"


def language() -> Language:
    return _language


def tr(zh: str, en: str) -> str:
    return zh if _language == "zh" else en


def say(phrase: Phrase) -> str:
    return phrase.say(_language)


def set_language(chosen: Language | None) -> None:
    """None follows the system. Qt's own dialogs and menus follow too."""
    global _language
    preferred = next(iter(QLocale.system().uiLanguages()), "en")
    _language = chosen or ("zh" if preferred.startswith("zh") else "en")
    app = QCoreApplication.instance()
    assert app is not None
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _language == "zh" and translator.load("qtbase_zh_CN", folder):
        app.installTranslator(translator)


def finish_translation(_: QWidget | None, focus: QWidget | None) -> None:
    """Qt's Chinese catalogue lacks two labels of the file dialog that it draws where the system has none."""
    if _language == "zh" and focus and isinstance(dialog := focus.window(), QFileDialog):
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, "位置：")
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, "文件类型：")
