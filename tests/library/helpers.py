"""Small steps that the library's tests share."""

import json
import zipfile
from datetime import date
from decimal import Decimal

from clausegate.law.lpr import added_rates, save_added_rates
from clausegate.library import configuration, editing
from clausegate.library.catalog import Library
from clausegate.library.installing import examine, install
from clausegate.library.overlay import save_overlay, save_skill
from clausegate.library.packs import Skill
from clausegate.library.upgrade import upgrade
from clausegate.store.profile import load_profile, save_answers, save_client

TREES = {
    "question": "花木是否交给门卫照管？",
    "shape": "forbidden",
    "says": "桂花树、银杏\n浇水",
    "advice": "【我方】须另行安排养护。",
    "fire": "银杏由保安浇水。",
    "quiet": "银杏由园林公司修剪。",
}
STORAGE = """\
冷库仓储合同
甲方（存货人）：烟台澄湾果业有限公司
乙方（保管人）：栖霞北岭冷链有限公司
第一条 货物
甲方将苹果二百吨存入乙方冷库。
第二条 保管
2.1 乙方可将货物转存至其他仓库。
2.2 货物损耗率为8%，在此范围内乙方不作补足。
"""


def check_of(check_id, name="general", library=None):
    return next(c for c in (library or Library()).whole_checklist("zh", name).checks if c.id == check_id)


def save_check(typed, check_id=None, name="general"):
    library = Library()
    check = editing.form_for(library, "zh", name, check_id and check_of(check_id, name)).filled(typed)
    save_overlay(editing.validated(editing.with_checks(library, "zh", name, [check]), "zh", name, [check]))
    return check


def plugin(**changes):
    """The files of a pack in the Claude plugin layout."""
    manifest = {"name": "orchard", "version": "1.0.0", "author": {"name": "Pear & Quince"}, **changes}
    return {
        ".claude-plugin/plugin.json": json.dumps(manifest),
        ".mcp.json": '{"mcpServers": {}}',
        "CLAUDE.md": "# Notes\n",
        "skills/review/SKILL.md": "---\nname: review\ndescription: Reads\nargument-hint: x\n---\nRead.",
        "skills/inner/SKILL.md": "---\r\ndescription: Helps\r\nuser-invocable: false\r\n---\r\nHelp.",
        "skills/review/scripts/run.py": "raise SystemExit",
    }


def zipped(path, files, under=""):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(under + name, text)
    return path


def unpacked(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def every_kind_of_write(scratch):
    save_answers({"another": "answer"})
    save_client("另一客户", {"firmness": "gentle"})
    library = Library()
    check = editing.form_for(library, "zh", "general", None).filled({"question": "还有别的吗？"})
    save_overlay(editing.with_checks(library, "zh", "general", [check]))
    save_skill(
        "commercial:nda", Skill("nda", "Mine", {"kind": "type"}, "Read the term first. Then the rest.")
    )
    save_added_rates({**added_rates(), date(2026, 11, 20): Decimal("2.8")})
    install(examine(zipped(scratch / "next.zip", plugin(version="2.0.0")), library), library)
    configuration.adopt(configuration.read_configuration(upgrade(Library(), load_profile()).backup))
