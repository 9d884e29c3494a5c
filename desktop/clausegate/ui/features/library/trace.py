"""A review's trace: what went into it, and how long each stage took."""

from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Review
from clausegate.ui.dialog import Dialog
from clausegate.ui.rich import Reader, paragraph, section, text
from clausegate.ui.shell import Shell
from clausegate.ui.words import say, tr

_STAGES = {
    "parse": Phrase("读取文件", "Reading the file"),
    "route": Phrase("判定类型", "Routing"),
    "facts": Phrase("提取要素", "Key facts"),
    "law": Phrase("载入法规", "Loading the law"),
    "checks": Phrase("运行检查项", "Running the checks"),
}
_BAR = 20  # blocks, for the slowest stage


def show_trace(shell: Shell) -> None:
    if review := shell.session.review:
        dialog, reader = Dialog(shell, tr("审查记录", "Trace"), 640), Reader(tr("审查记录", "Trace"))
        reader.setMinimumHeight(480)
        reader.display(_described(review))
        dialog.body.addWidget(reader)
        dialog.finish(tr("关闭", "Close"), dialog.accept, cancel=False)
        dialog.open()


def _described(review: Review) -> str:
    trace = review.trace
    slowest = max(trace.seconds.values(), default=0) or 1
    stages = "".join(
        f"<tr><td>{text(say(_STAGES.get(stage, Phrase(stage, stage))))}</td>"
        f"<td align='right'>{seconds * 1000:,.0f} ms</td>"
        f"<td>{text('▬' * round(_BAR * seconds / slowest), 'muted')}</td></tr>"
        for stage, seconds in trace.seconds.items()
    )
    facts = {
        tr("工作流与技能", "Workflow and skills"): ", ".join(filter(None, (trace.workflow, *trace.skills))),
        tr("类型判定", "Route"): say(review.intake.route.reason),
        tr("版本", "Versions"): ", ".join(f"{name} {version}" for name, version in trace.versions.items()),
        tr("您修改或自建的检查项", "Checks that you changed or added"): "\n".join(
            check.question for check in review.checks if check.id in trace.edited
        ),
        tr("法条来源", "Sources of law"): ", ".join(review.sources),
        tr("模型用量（token）", "Model tokens"): ", ".join(
            f"{kind} {n:,}" for kind, n in trace.tokens.items()
        ),
        tr("文件的 SHA-256", "SHA-256 of the file"): trace.sha256,
    }
    return (
        paragraph(text(review.document.name), kind="title")
        + paragraph(text(f"{trace.id}  ·  {trace.started:%Y-%m-%d %H:%M:%S}"), kind="caption")
        + section(
            tr("各阶段用时", "Time per stage"), f"<table cellspacing='0' cellpadding='4'>{stages}</table>"
        )
        + "".join(section(title, paragraph(text(words))) for title, words in facts.items())
    )
