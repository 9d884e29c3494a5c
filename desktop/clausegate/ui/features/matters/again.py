"""What today's checks say that the earlier review did not."""

from clausegate.domain.review import SEVERITY_NAMES, Finding, Review
from clausegate.matters.keeping import differences
from clausegate.ui.dialog import Dialog
from clausegate.ui.rich import Reader, diff, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.widgets import label
from clausegate.ui.words import say, tr


def show_differences(shell: Shell, old: Review, new: Review) -> None:
    found = differences(old, new)
    if not (found.added or found.gone or found.changed):
        shell.tell(
            tr(
                "已按今天的检查重新审查，意见没有变化。",
                "Reviewed with today's checks: the findings are the same.",
            )
        )
        return

    def line(finding: Finding) -> str:
        severity = text(say(SEVERITY_NAMES[finding.severity]), finding.severity)
        return paragraph(
            severity, "&nbsp; ", text(finding.title), "&nbsp; ", text(new.place(finding), "muted")
        )

    reader = Reader(tr("前后差异", "What differs"), 12)
    reader.display(
        section(tr("新增的意见", "New findings"), *map(line, found.added))
        + section(
            tr("内容有变化，请再看一遍", "Changed: read these again"),
            *(
                line(now) + paragraph(diff(_words(was), _words(now)), kind="caption")
                for was, now in found.changed
            ),
        )
        + section(tr("不再提出的意见", "No longer raised"), *map(line, found.gone))
    )
    dialog = Dialog(shell, tr("按今天的检查重新审查", "Reviewed with today's checks"), 620)
    since = f"{old.trace.started:%Y-%m-%d}"
    words = tr(
        f"与 {since} 的审查相比。您的{found.kept}项处理已保留；撤销可回到原来的审查。",
        f"Compared with the review of {since}. Decisions kept: {found.kept}. Undo goes back to it.",
    )
    dialog.body.addWidget(label(words, "muted"))
    dialog.body.addWidget(reader, 1)
    dialog.finish(tr("知道了", "OK"), dialog.accept, cancel=False)
    dialog.resize(620, 480)
    dialog.open()


def _words(finding: Finding) -> str:
    cited = (f"{c.label} {say(c.message)}".strip() for c in finding.citations)
    return " · ".join(
        filter(None, (say(SEVERITY_NAMES[finding.severity]), finding.advice, finding.wording, *cited))
    )
