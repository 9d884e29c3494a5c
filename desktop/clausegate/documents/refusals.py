"""The limits on a file, and what the lawyer is told when one cannot be read."""

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase

MAX_BYTES = 200 << 20
MAX_TEXT_BYTES = 20 << 20
MAX_PARAGRAPHS = 200_000
MAX_PAGES = 2000
MAX_PIXELS = 80_000_000


def unopened(error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        zh, en = (
            "找不到这个文件，它可能已被移动或改名。请重新选择。",
            "The file was not found. It may have been moved or renamed; choose it again.",
        )
        return Refusal("not-found", Phrase(zh, en))
    zh = "无法打开这个文件。请确认有读取权限、它未被其他程序占用，然后重试。"
    en = "The file could not be opened. Check that you may read it and that no other program has locked it."
    return Refusal("unreadable", Phrase(zh, en))


def empty() -> Refusal:
    zh = "这个文件里没有可读的文字。请确认选对了文件，或让对方重新发送。"
    return Refusal(
        "empty", Phrase(zh, "This file holds no text. Check that it is the right one, or ask for it again.")
    )


def unsupported(kind: Phrase) -> Refusal:
    zh = f"这是{kind.zh}，无法作为合同读取。请提供 Word、PDF、TXT 文件或 PNG、JPEG 图片。"
    en = f"This is {kind.en}. Choose a Word, PDF or text file, or a PNG or JPEG picture."
    return Refusal("unsupported", Phrase(zh, en))


def needs_office(kind: str) -> Refusal:
    zh = f"这个文件实际是 {kind} 格式。请用 Word 或 WPS 另存为 DOCX，或安装免费的 LibreOffice 后重试。"
    en = f"This file is really {kind}. Save it as DOCX from Word or WPS, or install LibreOffice (free)."
    return Refusal("needs-office", Phrase(zh, en))


def corrupt(kind: str) -> Refusal:
    zh = f"这个 {kind} 文件已损坏或不完整。请重新下载，或让对方重新发送。"
    return Refusal(
        "corrupt",
        Phrase(zh, f"This {kind} file is damaged or cut short. Download it again, or ask for it again."),
    )


def password(tried: str | None) -> Refusal:
    if tried:
        return Refusal(
            "wrong-password", Phrase("密码不正确。请重新输入。", "That password is wrong. Try again.")
        )
    zh = "这个文件设有打开密码。请在窗口中打开它并输入密码，或另存一份不带密码的副本。"
    en = "This file needs a password. Open it in the window to enter one, or save a copy without it."
    return Refusal("password-protected", Phrase(zh, en))


def rights_managed() -> Refusal:
    zh = "这个文件由证书或权限管理系统加密，无法用密码打开。请向对方索取未加密的副本。"
    en = "This file is locked by a certificate or rights management. Ask for an unencrypted copy."
    return Refusal("unsupported", Phrase(zh, en))


def too_many_bytes(limit: int) -> Refusal:
    return _too_large(f"{limit >> 20} MB", f"{limit >> 20} MB")


def too_many_pages() -> Refusal:
    return _too_large(f"{MAX_PAGES} 页", f"{MAX_PAGES:,} pages")


def too_many_paragraphs() -> Refusal:
    return _too_large(f"{MAX_PARAGRAPHS} 行", f"{MAX_PARAGRAPHS:,} lines")


def too_many_pixels() -> Refusal:
    return _too_large(f"{MAX_PIXELS // 10_000} 万像素", f"{MAX_PIXELS // 1_000_000} megapixels")


def _too_large(zh: str, en: str) -> Refusal:
    return Refusal(
        "too-large",
        Phrase(
            f"这个文件超过了 {zh} 的上限。请拆分或压缩后再试。",
            f"This file is over the limit of {en}. Split or shrink it and try again.",
        ),
    )
