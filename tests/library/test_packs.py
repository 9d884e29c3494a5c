"""Installing packs, and the health of the library."""

import json

import pytest
from msgspec.structs import replace
from skills_ref import validate

from clausegate import bundle
from clausegate.cli.main import main
from clausegate.domain.errors import Refusal
from clausegate.library import editing
from clausegate.library.catalog import Library
from clausegate.library.health import problems
from clausegate.library.installing import examine, install
from clausegate.library.overlay import Overlay, OwnType, load_overlay, save_overlay, save_skill, skill_path
from clausegate.library.packs import Skill
from clausegate.library.schema import Check, Examples
from clausegate.library.workflows import new_workflow
from library.helpers import plugin, unpacked, zipped
from reviews import outcome_of, review_of

OURS = {
    "plugin.json": '{"name": "garden", "version": "1", "author": "Pear & Quince"}',
    "prune/SKILL.md": "---\nname: prune\ndescription: Shortens a clause\n---\nCut.",
    "types.yaml": "- {id: gardening, name: {zh: 花木养护, en: Gardening}, aliases: [花木养护]}",
    "checks/zh/sale.yaml": "{pack: garden, group: 花木, checks: [{id: trees, question: 谁浇水？}]}",
}


def trusted_install(source):
    save_overlay(Overlay(authors=("Pear & Quince",)))
    install(examine(source, Library()), Library())
    return Library()


@pytest.mark.parametrize("how", ["folder", "zip", "zip of a folder"])
def test_a_claude_plugin_installs_under_its_own_name(tmp_path, how):
    under = "orchard-main/" * (how == "zip of a folder")
    source = unpacked(tmp_path, plugin()) if how == "folder" else zipped(tmp_path / "p.zip", plugin(), under)
    assert examine(source, Library()).ignored == (f"{under}skills/review/scripts/run.py",)
    library = trusted_install(source)
    assert library.skills["orchard:review"].invocable and not library.skills["orchard:inner"].invocable
    assert library.skill("core:review").kind == "workflow"
    assert (library.packs["orchard"].folder / ".mcp.json").read_text() == plugin()[".mcp.json"]


def test_a_pack_in_our_layout_adds_checks_and_types(tmp_path):
    library = trusted_install(unpacked(tmp_path, OURS))
    assert "gardening" in library.types and "garden:prune" in library.skills
    review = review_of()
    assert outcome_of(review, "garden:trees") == "needs_lawyer" and review.trace.versions["garden"] == "1"
    assert "gardening" in trusted_install(tmp_path).types  # over its own earlier version


def test_an_unknown_author_is_refused_with_the_origin(tmp_path):
    source = zipped(tmp_path / "p.zip", plugin())
    with pytest.raises(Refusal) as refusal:
        install(examine(source, Library()), Library())
    assert str(source) in refusal.value.message.en and "orchard" not in Library().packs


def test_nothing_is_written_but_the_packs_one_file(tmp_path, home):
    stray = {"../stray/SKILL.md": "x", f"{tmp_path}/stray/SKILL.md": "x", "skills/../../SKILL.md": "x"}
    library = trusted_install(zipped(tmp_path / "p.zip", plugin() | stray))
    assert library.packs["orchard"].skill_names == ["inner", "review"]
    written = [path.name for folder in (home, tmp_path) for path in folder.rglob("*") if path.is_file()]
    assert sorted(written) == ["library.json", "orchard.zip", "p.zip"]


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    folder = unpacked(tmp_path / "pack", OURS)
    (tmp_path / "private").write_text("private")
    (folder / "CLAUDE.md").symlink_to(tmp_path / "private")
    assert "CLAUDE.md" not in examine(folder, Library()).kept


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (plugin(name="core"), "is taken"),
        (plugin(name="../up"), "lower-case"),
        ({"README.md": ""}, "single pack"),
        (OURS | {"plugin.json": "{"}, "Could not read"),
        (OURS | {"prune/SKILL.md": "Cut."}, "no front matter"),
        (OURS | {"checks/zh/sale.yaml": "checks: ["}, "sale.yaml"),
        (OURS | {"checks/zh/sael.yaml": OURS["checks/zh/sale.yaml"]}, "names no contract type"),
        (OURS | {"types.yaml": "- {id: lease, name: {zh: 租, en: Let}}"}, "taken: lease"),
        (OURS | {"checks/zh/sale.yaml": "{pack: p, group: g, checks: [], words: {w: ['(.+)+款']}}"}, "hang"),
        (
            OURS
            | {"checks/zh/sale.yaml": "{pack: p, group: g, checks: [{id: a, question: q, match: ['(']}]}"},
            "not a pattern",
        ),
        (OURS | {"CLAUDE.md": " " * 21_000_000}, "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsound_pack_is_refused(tmp_path, files, words):
    with pytest.raises(Refusal) as refusal:
        examine(zipped(tmp_path / "p.zip", files), Library())
    assert words in refusal.value.message.en


def test_every_bundled_skill_and_a_saved_workflow_pass_the_reference_validator():
    save_skill("mine:own", new_workflow(Library(), "own", "先看：对等", ["core:balance"]))
    files = [*bundle.SKILLS.glob("*/*/SKILL.md"), skill_path("mine:own")]
    assert len(files) == len(Library().skills)
    assert {file: errors for file in files if (errors := validate(file.parent))} == {}


def test_skills_check_is_clean(capsys):
    status = main(["skills", "check", "--json"])
    assert json.loads(capsys.readouterr().out)["problems"] == [] and status == 0


def test_health_finds_each_kind_of_problem():
    library = Library()
    pasted = "第九条 花木的所有人应当按照季节浇水施肥，并且在台风来临之前加固枝干。"
    save_skill("mine:long", Skill("long", library.skill("core:triage").description, body="Read.\n" * 301))
    save_skill("mine:law", Skill("other", "Law", {"steps": "gone:step"}, f"{pasted}\n\n见《合同法》第52条。"))
    own = OwnType(replace(library.types["lease"], id="mine-lease", aliases=("租赁",)), "zh", approved=True)
    failing = Check("failing", "问？", shape="required", look=("门卫",), examples=Examples(quiet=("无。",)))
    stale = Check("stale", "问？", basis={"《合同法》第52条": ""})
    save_overlay(editing.with_checks(library, "zh", "mine-lease", [failing, stale]).with_type(own))
    bundled = {name for language in ("zh", "en") for name in library.checklist_names(language)}
    found = problems(Library(replace(load_overlay(), types_off=frozenset(bundled))))
    assert {(problem.kind, problem.subject) for problem in found} == {
        *((kind, "mine:long") for kind in ("length", "description")),
        *((kind, "mine:law") for kind in ("format", "statute-text", "citation", "step")),
        ("alias", "租赁"),
        ("check", "failing"),
        ("check", "stale"),
    }
